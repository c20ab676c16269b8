#include "text/lemmatizing/lemmatizer.h"

#include <algorithm>
#include <ranges>

#include "absl/strings/str_replace.h"
#include "base/strings.h"

namespace arcwise {

Lemmatizer::Lemmatizer(const Archive& archive) : tables_(archive) {
  if (archive.Has(kTemplatesKey))
    ranker_.emplace(ReadLemmaTemplates(archive.Text(kTemplatesKey), archive.CorruptionMessage()), 1,
                    archive, kWeightsKey);
}

void Lemmatizer::Worker::Fill(Sentence& sentence) {
  if (tables_.rules.empty()) return;
  std::string text;
  text.reserve(8 * sentence.words.size());
  for (const auto [index, word] : std::views::enumerate(sentence.words)) {
    if (word.lemma != kBlank) continue;
    const LemmaKeys keys(word, tables_.orthography, buffer_);
    const int rule = RuleFor(keys, sentence.words, static_cast<int>(index));
    if (rule == LemmaTables::kNoRule ||
        !tables_.rules[rule].Apply(keys.form, keys.lower, tables_.orthography, text))
      text += word.form;
    text.push_back('\t');
  }
  if (tables_.orthography.curls_apostrophes) absl::StrReplaceAll({{"'", "\u2019"}}, &text);

  std::string_view rest = sentence.Keep(std::move(text));
  for (Word& word : sentence.words) {
    if (word.lemma == kBlank) word.lemma = TakeUntil(rest, '\t');
  }
}

int Lemmatizer::Worker::RuleFor(const LemmaKeys& keys, std::span<const Word> words, int index) {
  const uint64_t key = keys.Key(0);
  Recent& recent = recent_[key % recent_.size()];
  if (recent.key == key) return recent.rule;

  const std::optional<LinearModel>& ranker = lemmatizer_.ranker_;
  const bool is_ambiguous = ranking_.IsAmbiguous(keys);
  const bool is_unit = tables_.units.Find(keys.Key(LemmaKeys::kLowerWithUpos)) == 1;
  if (is_unit && !FollowsNumber(words, index)) return LemmaTables::kNoRule;
  int rule = tables_.Look(keys, 0, ranker ? LemmaKeys::kWordLevels : LemmaKeys::kLevels);
  if (ranker && (is_ambiguous || rule == LemmaTables::kNoRule)) {
    const std::span<const float> scores = ranking_.Score(*ranker, keys, words, index);
    if (!scores.empty())
      rule = ranking_.RuleOf(static_cast<int>(std::ranges::max_element(scores) - scores.begin()));
  }
  if (!is_ambiguous && !is_unit) recent = {key, rule};
  return rule;
}

}  // namespace arcwise
