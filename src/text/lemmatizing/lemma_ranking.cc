#include "text/lemmatizing/lemma_ranking.h"

#include <algorithm>

#include "base/hash.h"
#include "base/unicode.h"

namespace arcwise {

namespace {

// What training may have seen of a lemma.
struct Facts {
  Facts(const LemmaKeys& keys, std::string_view lemma)
      : witness(Combine(Hash(keys.lower), keys.coarse_tag) | 1),
        is_word(Hash(lemma)),
        has_upos(Combine(is_word, keys.coarse_tag)),
        has_tags(Combine(is_word, keys.whole_tag)),
        has_ending(Combine(Hash(Suffix(lemma, 4)) + 1, keys.coarse_tag)) {}

  uint32_t witness;
  uint64_t is_word;
  uint64_t has_upos;
  uint64_t has_tags;    // So it has another form for them, as "star" has "starred".
  uint64_t has_ending;  // Some lemma of its UPOS ends as it does.
};

}  // namespace

// "rule" leaves out the rule's case. The last six are blank unless the word is ambiguous.
const Notation& LemmaNotation() {
  // clang-format off
  static const auto& notation = *new Notation{"lemmas", {},
      {"rule", "case", "changes", "upos", "tag", "casing",
       "suffix1", "suffix2", "suffix3", "suffix4", "suffix5", "prefix2",
       "is-word", "has-upos", "has-tags", "has-ending", "length", "end2", "end3", "end4",
       "form", "previous", "next", "next[1]", "next-tag", "next-tag[1]"}};
  // clang-format on
  return notation;
}

std::string_view LemmaTemplates() {
  return R"(
[lemmas]
# The rule and the form.
case+casing+upos
case+casing+tag
case+casing+upos+length
changes+tag
changes+tag+suffix1
changes+tag+suffix2
rule+upos
rule+tag
rule+tag+casing
rule+upos+prefix2
rule+upos+suffix2
rule+upos+suffix3
rule+upos+suffix4
rule+upos+suffix5
rule+tag+suffix1
rule+tag+suffix2
rule+tag+suffix3
# The result.
is-word+has-upos
is-word+has-upos+changes
is-word+has-upos+changes+upos
is-word+has-upos+changes+length
is-word+has-upos+rule
is-word+has-upos+case+casing+upos
has-tags+changes
has-tags+changes+tag
has-ending+changes
has-ending+upos
length+changes+upos
end2+upos
end3+upos
end4+upos
end3
# The neighbours.
form+rule+tag
form+rule+previous
form+rule+next
form+rule+next[1]
form+rule+next-tag
form+rule+next-tag+next-tag[1]
)";
}

Templates ReadLemmaTemplates(std::string_view text, std::string_view name) {
  FeatureFile features(std::array{&LemmaNotation()});
  features.Read(text, name);
  return features[LemmaNotation()];
}

void NoteLemma(const LemmaKeys& keys, std::string_view lemma, HashedTable& witnesses) {
  const Facts facts(keys, lemma);
  for (const uint64_t fact : {facts.is_word, facts.has_upos, facts.has_tags, facts.has_ending})
    witnesses.Set(
        fact, witnesses.Find(fact).value_or(facts.witness) == facts.witness ? facts.witness : 0);
}

std::span<float> LemmaRanking::Score(const LinearModel& model, const LemmaKeys& keys,
                                     std::span<const Word> words, int index) {
  constexpr int kLongestEnding = 12;
  constexpr float kTrustInEndings = 30;
  items_.Clear();
  rules_.clear();
  for (int length = 0; uint32_t& suffix : suffixes_) suffix = Hash(Suffix(keys.lower, ++length));

  int listed = LemmaTables::kNoRule;
  if (IsAmbiguous(keys)) {
    const Context context = ContextOf(keys, words, index);
    for (const int rule : tables_.Candidates(keys.Key(LemmaKeys::kLowerWithTags)))
      Add(rule, keys, context);
  } else {
    if (tables_.has_endings)
      listed = tables_.Look(keys, LemmaKeys::kWordLevels, LemmaKeys::kLevels);
    if (listed != LemmaTables::kNoRule) Add(listed, keys, {});
    for (int length = 0; length <= kLongestEnding; ++length) {
      const std::string_view ending = Suffix(keys.lower, length);
      for (const int rule : tables_.Candidates(keys.KeyOfEnding(ending))) Add(rule, keys, {});
      if (ending.size() == keys.lower.size()) break;
    }
  }

  model.Score(no_words_, items_, scores_);
  // What an older model knew is all in its endings, and the new data may be little.
  if (listed != LemmaTables::kNoRule) scores_.values[0] += kTrustInEndings;
  return std::span(scores_.values).first(items_.size());
}

LemmaRanking::Context LemmaRanking::ContextOf(const LemmaKeys& keys, std::span<const Word> words,
                                              int index) {
  const auto word_at = [&](int place) {
    return place >= 0 && place < std::ssize(words) ? words[place] : Word();
  };
  const auto form_at = [&](int offset) -> uint32_t {
    return Hash(Lowercase(word_at(index + offset).form, buffer_));
  };
  const auto tag_at = [&](int offset) -> uint32_t {
    return Hash(word_at(index + offset).fine_tag());
  };
  return {static_cast<uint32_t>(Hash(keys.lower)),
          form_at(-1),
          {form_at(1), form_at(2)},
          {tag_at(1), tag_at(2)}};
}

void LemmaRanking::Add(int number, const LemmaKeys& keys, const Context& context) {
  const LemmaRule& rule = tables_.rules[number];
  lemma_.clear();
  if (!rule.Apply(keys.form, keys.lower, tables_.orthography, lemma_)) return;
  rules_.push_back(number);

  const Facts facts(keys, lemma_);
  const auto holds = [&](uint64_t fact) {
    return tables_.witnesses.Find(fact).value_or(facts.witness) != facts.witness;
  };
  uint64_t changes = rule.undoubles ? 1 : 0;
  for (const auto* change : {&rule.ending, &rule.start, &rule.inner})
    changes = Combine(changes + Hash(change->from), Hash(change->to));
  const std::string_view lower = Lowercase(lemma_, buffer_);
  // clang-format off
  items_.Add(changes, rule.letter_case, lower != keys.lower, keys.coarse_tag, keys.whole_tag, keys.Casing(),
             suffixes_[0], suffixes_[1], suffixes_[2], suffixes_[3], suffixes_[4], Hash(Prefix(keys.lower, 2)),
             holds(facts.is_word), holds(facts.has_upos), holds(facts.has_tags), holds(facts.has_ending),
             CountCharacters(Prefix(lower, 5)), Hash(Suffix(lower, 2)), Hash(Suffix(lower, 3)), Hash(Suffix(lower, 4)),
             context.form, context.previous, context.next[0], context.next[1],
             context.next_tags[0], context.next_tags[1]);
  // clang-format on
}

}  // namespace arcwise
