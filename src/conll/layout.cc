#include "conll/layout.h"

#include <algorithm>

#include "base/strings.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

using enum Column;

constexpr std::array<std::string_view, kConlluColumns.size()> kConlluNames = {
    "ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"};
constexpr std::array kMaltColumns = {kForm, kXpos, kHead, kDeprel};

template <typename Columns>
Layout FirstOf(const Columns& columns, size_t count) {
  return {{columns.begin(), columns.begin() + count}};
}

bool IsHead(std::string_view cell) { return cell == kBlank || ToNumber<unsigned>(cell); }

bool IsId(std::string_view cell) {
  return cell.find_first_not_of("0123456789-.") == std::string_view::npos;
}

}  // namespace

bool IsCell(std::string_view text) {
  return !text.empty() && text.find_first_of("\t\n\r") == std::string_view::npos &&
         FindInvalidUtf8(text) == std::string_view::npos;
}

bool Layout::Has(Column column) const {
  return std::find(columns.begin(), columns.end(), column) != columns.end();
}

Layout Layout::Conllu() { return FirstOf(kConlluColumns, kConlluColumns.size()); }

std::optional<Layout> Layout::FromDeclaration(std::string_view line) {
  if (!line.starts_with("# global.columns")) return std::nullopt;
  TakeUntil(line, '=');
  Layout layout;
  for (const std::string_view name : Split(line, " \t")) {
    const size_t index =
        std::find(kConlluNames.begin(), kConlluNames.end(), name) - kConlluNames.begin();
    const bool standard = index < kConlluNames.size() && !layout.Has(kConlluColumns[index]);
    layout.columns.push_back(standard ? kConlluColumns[index] : kOther);
    if (!standard) layout.other_names += Concat(" ", name);
  }
  return layout;
}

std::optional<Layout> Layout::FromFirstRow(std::string_view line) {
  const size_t tabs = std::count(line.begin(), line.end(), '\t');
  const std::vector<std::string_view> cells = Split(line, tabs > 0 ? "\t" : " ");
  if (cells.empty()) return std::nullopt;

  // A spreadsheet leaves cells empty, and pads every row with tabs to the width of the widest.
  const size_t count = tabs > 0 ? tabs + 1 : cells.size();
  if (IsId(cells[0]) && cells.size() <= kConlluColumns.size()) {
    if (count >= kConlluColumns.size()) return Conllu();
    if (count == 8 && (tabs > 0 || IsHead(cells[6]))) return FirstOf(kConlluColumns, 8);
    if (count == 6 && tabs > 0) return FirstOf(kConlluColumns, 6);
  }
  const bool has_head = (cells.size() == 3 || cells.size() == 4) && IsHead(cells[2]);
  const bool is_tagged_word = tabs == 1 && cells.size() == 2 && cells[0] != "1";
  if (has_head || is_tagged_word) return FirstOf(kMaltColumns, cells.size());
  return std::nullopt;
}

}  // namespace arcwise
