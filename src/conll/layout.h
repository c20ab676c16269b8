#ifndef ARCWISE_CONLL_LAYOUT_H_
#define ARCWISE_CONLL_LAYOUT_H_

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "conll/sentence.h"

namespace arcwise {

// The text columns come first, in the order of kTextColumns.
enum class Column {
  kForm,
  kLemma,
  kUpos,
  kXpos,
  kFeats,
  kDeprel,
  kDeps,
  kMisc,
  kId,
  kHead,
  kOther
};

inline constexpr std::array kTextColumns = {&Word::form,  &Word::lemma,  &Word::upos, &Word::xpos,
                                            &Word::feats, &Word::deprel, &Word::deps, &Word::misc};

template <typename AnyWord>
auto& TextOf(AnyWord& word, Column column) {
  return word.*kTextColumns[static_cast<int>(column)];
}

// Whether `text` can fill a column: it is UTF-8, not empty, and has no tab or line break.
bool IsCell(std::string_view text);

inline constexpr std::array kConlluColumns = {
    Column::kId,    Column::kForm, Column::kLemma,  Column::kUpos, Column::kXpos,
    Column::kFeats, Column::kHead, Column::kDeprel, Column::kDeps, Column::kMisc};

using Columns = absl::InlinedVector<Column, kConlluColumns.size()>;

// Calls visit(index, column) for each column. With `is_conllu`, the columns must be kConlluColumns,
// and each call gets constants, so that the compiler drops every test of which column it is.
template <typename Visit>
[[gnu::always_inline]] inline void ForEachColumn(const Columns& columns, bool is_conllu,
                                                 Visit visit) {
  if (!is_conllu) {
    for (size_t i = 0; i < columns.size(); ++i) visit(i, columns[i]);
    return;
  }
#pragma GCC unroll 10
  for (size_t i = 0; i < kConlluColumns.size(); ++i) visit(i, kConlluColumns[i]);
}

// The columns of a file, from left to right.
struct Layout {
  Columns columns;
  std::string other_names = {};  // Of the columns that CoNLL-U lacks.

  bool Has(Column column) const;
  bool operator==(const Layout&) const = default;

  static Layout Conllu();

  // The layout that a CoNLL-U Plus "# global.columns" comment declares, if `line` is one.
  static std::optional<Layout> FromDeclaration(std::string_view line);

  // The layout that `line` is a row of, if any: CoNLL-U or CoNLL-X (6, 8 or 10 columns), or
  // Malt-TAB (2, 3 or 4).
  static std::optional<Layout> FromFirstRow(std::string_view line);
};

}  // namespace arcwise

#endif  // ARCWISE_CONLL_LAYOUT_H_
