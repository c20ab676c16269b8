#include "api/english.h"

#include <algorithm>
#include <array>

#include "api/text_stages.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/unicode.h"
#include "conll/block.h"

namespace arcwise {
namespace {

constexpr int kMostWords = 2000;
constexpr int kFewestDifferentWords = 40;

// A list of English words passes the first test, and English that is full of jargon the second.
constexpr double kLeastKnown = 0.6;
constexpr double kLeastFunctionWords = 0.06;
constexpr std::array<std::string_view, 20> kFunctionWords = {
    "the", "and",  "of",   "to",   "that", "is",  "it", "for",   "you",  "with",
    "was", "this", "have", "from", "not",  "are", "be", "which", "they", "will"};

}  // namespace

void EnglishCheck::Add(const Sentence& sentence) {
  if (sample_.words >= kMostWords) return;
  if (sample_.file.empty()) sample_.file = sentence.block->file;
  for (const Word& word : sentence.words) Count(word.form);
}

void EnglishCheck::Judge() const {
  if (sample_.different.size() < kFewestDifferentWords ||
      sample_.known >= kLeastKnown * sample_.words ||
      sample_.function_words >= kLeastFunctionWords * sample_.words) {
    return;
  }
  Fail(sample_.file, ": found text that is not English (", 100 * sample_.known / sample_.words,
       "% of the words are known), expected English for the built-in model; name a model for the "
       "language, or insist with -m english or load(\"english\")");
}

void EnglishCheck::Inspect(std::span<const Sentence> sentences) {
  if (sentences.empty()) return;
  if (sentences[0].block->file != sample_.file) sample_ = {};
  for (const Sentence& sentence : sentences) Add(sentence);
  Judge();
}

void EnglishCheck::Count(std::string_view form) {
  if (!StartsWithLetter(form)) return;
  const std::string_view folded = Fold(form, buffer_);
  ++sample_.words;
  sample_.different.Add(folded);
  if (model_.stages().tokenizer.tables().habits.Find(Hash(folded))) ++sample_.known;
  if (std::ranges::find(kFunctionWords, folded) != kFunctionWords.end()) ++sample_.function_words;
}

}  // namespace arcwise
