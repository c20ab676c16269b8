#include "conll/canonical.h"

#include <algorithm>
#include <ranges>

#include "absl/strings/ascii.h"
#include "base/hash.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace arcwise {

std::string_view Unescaped(std::string_view form) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kEscapes = {
      {{"-LRB-", "("},
       {"-RRB-", ")"},
       {"-LSB-", "["},
       {"-RSB-", "]"},
       {"-LCB-", "{"},
       {"-RCB-", "}"},
       {"``", "\""},
       {"''", "\""}}};
  if (form.size() < 2 || (form[0] != '-' && form[0] != '`' && form[0] != '\'')) return form;
  for (const auto& [escape, character] : kEscapes) {
    if (form == escape) return character;
  }
  return form;
}

void Canonicalizer::Unescape(Sentence& sentence) {
  for (Word& word : sentence.words) {
    const std::string_view plain = Unescaped(word.form);
    if (plain.size() != word.form.size()) Substitute(word.form, plain);
  }
}

void Canonicalizer::Apply(Sentence& sentence, bool with_feats) {
  if (sentence.has_phrases) Unescape(sentence);
  const size_t first = changes_.size();
  if (with_feats) {
    for (Word& word : sentence.words) SortFeats(word.feats);
  }
  if (!sentence.is_canonical) {
    for (Word& word : sentence.words) {
      if (!IsCanonical(word.form)) Replace(word.form, ToCanonical(word.form));
      if (!IsNfc(word.lemma)) Replace(word.lemma, ToNfc(word.lemma));
    }
    for (OtherLine& line : sentence.other_lines) {
      if (!IsCanonical(line.cells.form)) Replace(line.cells.form, ToCanonical(line.cells.form));
    }
  }
  if (texts_.empty()) return;
  std::string_view rest = sentence.Keep(Join(texts_, "\n"));
  for (const auto& [cell, old] : std::span(changes_).subspan(first)) *cell = TakeUntil(rest, '\n');
  texts_.clear();
}

void Canonicalizer::Undo() {
  for (const auto& [cell, old] : changes_ | std::views::reverse) *cell = old;
  changes_.clear();
}

void Canonicalizer::Replace(std::string_view& cell, std::string text) {
  changes_.emplace_back(&cell, cell);
  texts_.push_back(std::move(text));
}

// Items that are not pairs, as in CoNLL-X, may have their meaning from their place.
[[gnu::flatten]] void Canonicalizer::SortFeats(std::string_view& cell) {
  if (cell.size() < std::string_view("a=b|c=d").size()) return;
  const uint64_t hash = Hash(cell);
  uint64_t& recent = sorted_feats_[hash % sorted_feats_.size()];
  if (recent == hash) [[likely]]
    return;
  std::vector<std::string_view> pairs = Split(cell, "|");
  const auto key = [](std::string_view pair) { return absl::AsciiStrToLower(ToAbsl(pair)); };
  const auto is_pair = [](std::string_view item) { return item.contains('='); };
  if (!std::ranges::all_of(pairs, is_pair) || std::ranges::is_sorted(pairs, {}, key)) {
    recent = hash;
    return;
  }
  std::ranges::stable_sort(pairs, {}, key);
  Replace(cell, Join(pairs, "|"));
}

}  // namespace arcwise
