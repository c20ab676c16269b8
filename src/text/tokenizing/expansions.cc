#include "text/tokenizing/expansions.h"

#include <algorithm>

#include "base/hash.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "conll/layout.h"

namespace arcwise {
namespace {

constexpr std::string_view kNamesKey = "text/tokenizer/expansions";
constexpr std::string_view kFormsKey = "text/tokenizer/expanded-forms";
constexpr std::string_view kEndingsKey = "text/tokenizer/expanded-endings";

int CountTabs(std::string_view name) {
  return static_cast<int>(std::count(name.begin(), name.end(), '\t'));
}
bool Cuts(std::string_view name) { return name.starts_with('\t'); }

// The longest end of `text`, but not all of it, that has so many characters in NFC.
std::string_view EndingOf(std::string_view text, int characters) {
  constexpr int kMostPartsOfCharacter = 4;
  for (int parts = IsNfc(text) ? 0 : kMostPartsOfCharacter * characters; parts > 0; --parts) {
    const std::string_view ending = Suffix(text, parts);
    if (ending.size() < text.size() && std::cmp_equal(CountCharacters(ToNfc(ending)), characters))
      return ending;
  }
  return Suffix(text, characters);
}

bool IsRule(std::string_view name) {
  const std::vector<std::string_view> words = Split(name, "\t");
  const size_t count = words.size() + (Cuts(name) ? 1 : 0);
  return count >= 2 && count <= Expansions::kMostWords &&
         std::cmp_equal(count, CountTabs(name) + 1) && name.size() <= kLongestToken &&
         std::all_of(words.begin(), words.end(), IsCell);
}

// CoNLL-U allows no space in a multiword token, and a cut must leave a first word.
bool Fits(std::string_view name, std::string_view form) {
  for (size_t offset = 0; offset < form.size();) {
    if (KindOf(ReadCharacter(form, offset)) == CharacterKind::kSpace) return false;
  }
  return !Cuts(name) || CountCharacters(name) - CountTabs(name) < CountCharacters(form);
}

}  // namespace

Expansions::Expansions(const Archive& archive)
    : names_(archive, kNamesKey),
      forms_(archive, kFormsKey, names_.size()),
      endings_(archive, kEndingsKey, names_.size()) {
  for (const std::string& name : names_.strings()) archive.Require(IsRule(name), kNamesKey);
}

void Expansions::Save(ArchiveWriter& writer) const {
  names_.Save(writer, kNamesKey);
  forms_.Save(writer, kFormsKey);
  endings_.Save(writer, kEndingsKey);
}

std::string Expansions::RuleOf(std::string_view form, std::vector<std::string> words) {
  if (Join(words, "") == form) words[0].clear();
  const std::string name = Join(words, "\t");
  return IsRule(name) && Fits(name, form) ? name : "";
}

void Expansions::Add(std::string_view form, std::string_view rule) {
  forms_.Set(Hash(form), names_.Add(rule));
}

int Expansions::Find(std::string_view form) const {
  constexpr int kLongestEnding = 6;
  std::optional<uint32_t> rule = forms_.Find(Hash(form));
  for (int length = endings_.size() > 0 ? kLongestEnding : 0; length > 0 && !rule; --length) {
    const std::string_view ending = Suffix(form, length);
    if (ending.size() < form.size()) rule = endings_.Find(Hash(ending));
  }
  return rule && Fits(names_[static_cast<int>(*rule)], form) ? static_cast<int>(*rule) : kOneWord;
}

std::vector<std::string> WordsOf(const Token& token) {
  const std::string& name = *token.expansion;
  const std::vector<std::string_view> parts = Split(name, "\t");
  std::vector<std::string> words(parts.begin(), parts.end());
  if (Cuts(name)) {
    std::string_view stem = token.text;
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
      *word = EndingOf(stem, static_cast<int>(CountCharacters(*word)));
      stem.remove_suffix(word->size());
    }
    words.emplace(words.begin(), stem);
  } else if (IsCapitalized(EndingOf(token.text, 1))) {
    for (std::string& word : words) word = Capitalize(word, static_cast<int>(word.size()));
  } else if (IsCapitalized(token.text)) {
    words[0] = Capitalize(words[0], 1);
  }
  return words;
}

}  // namespace arcwise
