#include "engine/english.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/hash.h"
#include "base/unicode.h"
#include "conll/block.h"
#include "text/stages.h"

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

bool EnglishCheck::IsTooShort(std::span<const Sentence> text) {
  int words = 0;
  return std::ranges::all_of(text, [&](const Sentence& sentence) {
    return (words += sentence.length()) < kFewestDifferentWords;
  });
}

void EnglishCheck::Judge() const {
  if (sample_.different.size() < kFewestDifferentWords ||
      sample_.known >= kLeastKnown * sample_.words ||
      sample_.function_words >= kLeastFunctionWords * sample_.words) {
    return;
  }
  Fail(sample_.file, ": found text that is not English (", 100 * sample_.known / sample_.words,
       "% of the words are known), expected English for the built-in model; fetch a model for the "
       "language with arcwise get LANGUAGE and name it with -m, or insist with -m english or "
       "load(\"english\")");
}

void EnglishCheck::Inspect(std::span<const Sentence> sentences) {
  if (sentences.empty()) return;
  if (sentences[0].block->file != sample_.file) sample_ = {sentences[0].block->file};
  for (const Sentence& sentence : sentences) {
    if (sample_.words >= kMostWords) break;
    for (const Word& word : sentence.words)
      sentence.is_canonical ? Count(word.form) : Count(ToNfc(word.form));
  }
  Judge();
}

void EnglishCheck::Count(std::string_view form) {
  if (!StartsWithLetter(form)) return;
  const std::string_view folded = Fold(form, buffer_);
  ++sample_.words;
  const uint64_t hash = Hash(folded);
  if (sample_.different.size() < kFewestDifferentWords) sample_.different.insert(hash);
  if (model_.stages().tokenizer.tables().habits.Find(hash)) ++sample_.known;
  if (std::ranges::contains(kFunctionWords, folded)) ++sample_.function_words;
}

}  // namespace arcwise
