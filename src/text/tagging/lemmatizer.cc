#include "text/tagging/lemmatizer.h"

#include <array>

#include "base/hash.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "conll/layout.h"

namespace arcwise {
namespace {

// Tells apart "word", "Word", "WORD" and "WoRd".
int CasingOf(std::string_view form, std::string_view lower) {
  if (form == lower) return 0;
  if (form.ends_with(lower.substr(Prefix(lower, 1).size()))) return 1;
  return form.ends_with(Suffix(lower, 1)) ? 3 : 2;
}

}  // namespace

LemmaRule LemmaRule::FromName(std::string_view name) {
  const std::string_view letter_case = TakeUntil(name, '\t');
  return {letter_case == "x" ? kLower : (letter_case == "Xx" ? kCapitalized : kKept),
          TakeUntil(name, '\t'), name};
}

std::string LemmaRule::Name() const {
  constexpr std::array kCaseNames = {"", "x", "Xx"};
  return Concat(kCaseNames[letter_case], "\t", old_ending, "\t", new_ending);
}

LemmaContexts::LemmaContexts(const Word& word, std::string& buffer)
    : form_(word.form),
      lower_(Lowercase(word.form, buffer)),
      coarse_tag_(Hash(word.coarse_tag())),
      whole_tag_(Combine(coarse_tag_ + Hash(word.feats), Hash(word.xpos))),
      casing_(CasingOf(form_, lower_)) {}

uint64_t LemmaContexts::Key(int level) const {
  if (level < kWholeWordLevels) {
    const uint64_t spelling = Hash(level % 2 == 0 ? form_ : lower_);
    return Combine(spelling + level, level < 2 ? whole_tag_ : coarse_tag_);
  }
  // A short ending with the whole tag says more than a long one with UPOS alone.
  const int step = level - kWholeWordLevels;
  const std::string_view ending = Suffix(lower_, kLongestEnding - step % (kLongestEnding + 1));
  return Combine(Hash(ending) + level,
                 casing_ + (step <= kLongestEnding ? whole_tag_ : coarse_tag_));
}

std::optional<std::string_view> LemmaContexts::Stem(const LemmaRule& rule) const {
  std::string_view stem = rule.letter_case == LemmaRule::kKept ? form_ : lower_;
  if (!stem.ends_with(rule.old_ending)) return std::nullopt;
  stem.remove_suffix(rule.old_ending.size());
  // A lemma neither is empty nor ends in a space.
  if (rule.new_ending.empty() && (stem.empty() || stem.ends_with(' '))) return std::nullopt;
  return stem;
}

Lemmatizer::Lemmatizer(const Archive& archive) {
  for (std::string_view names = archive.Text(kRulesKey); !names.empty();) {
    const LemmaRule& rule = rules_.emplace_back(LemmaRule::FromName(TakeUntil(names, '\0')));
    for (const std::string_view ending : {rule.old_ending, rule.new_ending}) {
      archive.Require(ending.empty() || IsCell(ending), kRulesKey);
    }
  }
  rule_of_context_ = HashedTable(archive, kContextsKey, rules_.size());
}

const LemmaRule* Lemmatizer::RuleFor(const LemmaContexts& contexts) const {
  for (int level = 0; level < LemmaContexts::kLevels; ++level) {
    const std::optional<uint32_t> rule = rule_of_context_.Find(contexts.Key(level));
    if (rule && contexts.Stem(rules_[*rule])) return &rules_[*rule];
  }
  return nullptr;
}

void Lemmatizer::Worker::Fill(Sentence& sentence) {
  if (lemmatizer_.rules_.empty()) return;
  std::string text;
  text.reserve(8 * sentence.words.size());
  for (const Word& word : sentence.words) {
    if (word.lemma != kBlank) continue;
    AppendLemma(word, text);
    text.push_back('\t');
  }
  std::string_view rest = sentence.Keep(std::move(text));
  for (Word& word : sentence.words) {
    if (word.lemma == kBlank) word.lemma = TakeUntil(rest, '\t');
  }
}

void Lemmatizer::Worker::AppendLemma(const Word& word, std::string& text) {
  const LemmaContexts contexts(word, buffer_);
  const uint64_t key = contexts.Key(0);
  Recent& recent = recent_[key % recent_.size()];
  if (recent.key != key) recent = {key, lemmatizer_.RuleFor(contexts)};
  const LemmaRule* rule = recent.rule;
  const std::optional<std::string_view> stem =
      rule != nullptr ? contexts.Stem(*rule) : std::nullopt;
  if (!stem) {
    text += word.form;
  } else if (rule->letter_case == LemmaRule::kCapitalized) {
    text += Capitalize(Concat(*stem, rule->new_ending), 1);
  } else {
    text.append(*stem).append(rule->new_ending);
  }
}

}  // namespace arcwise
