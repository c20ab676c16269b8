#include "engine/folds.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <string>

#include "base/error.h"
#include "base/random.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "conll/block.h"
#include "conll/documents.h"
#include "model/vocabulary.h"

namespace arcwise {
namespace {

struct FoldDocument {
  std::vector<int> examples = {};
  std::string_view label = {};
};

// The largest go first, each to the fold that has least of its label, or else least of anything.
std::vector<int> Deal(std::span<const FoldDocument> documents, size_t examples, int folds) {
  if (std::cmp_less(documents.size(), folds))
    Fail("--folds: found ", documents.size(), documents.size() == 1 ? " document" : " documents",
         ", expected one for each of the ", folds, " folds");
  std::vector<int> order = Random(1).Permutation(static_cast<int>(documents.size()));
  std::ranges::stable_sort(order, std::greater(),
                           [&](int i) { return documents[i].examples.size(); });

  std::vector<int> fold_of(examples);
  std::vector<size_t> sizes(folds);
  std::map<std::string_view, std::vector<size_t>> sizes_by_label;
  for (const int number : order) {
    const FoldDocument& document = documents[number];
    std::vector<size_t>& own = sizes_by_label.try_emplace(document.label, folds).first->second;
    const int fold = std::ranges::min(std::views::iota(0, folds), {},
                                      [&](int i) { return std::pair(own[i], sizes[i]); });
    own[fold] += document.examples.size();
    sizes[fold] += document.examples.size();
    for (const int example : document.examples) fold_of[example] = fold;
  }
  return fold_of;
}

}  // namespace

std::vector<int> FoldsOf(std::span<const Sentence> sentences, int folds) {
  const auto cut = [&](const auto& starts_one) {
    std::vector<FoldDocument> documents;
    for (size_t i = 0; i < sentences.size(); ++i) {
      if (i == 0 || starts_one(i)) documents.emplace_back();
      documents.back().examples.push_back(static_cast<int>(i));
    }
    return documents;
  };
  const auto starts_file = [&](size_t i) {
    return sentences[i].block->file != sentences[i - 1].block->file;
  };
  const auto starts_run = [&](size_t i) {
    return i * folds / sentences.size() != (i - 1) * folds / sentences.size();
  };

  std::vector<FoldDocument> documents =
      cut([&](size_t i) { return starts_file(i) || StartsDocument(sentences[i]); });
  if (std::cmp_less(documents.size(), folds) &&
      std::ranges::none_of(sentences.subspan(1), StartsDocument))
    documents = cut(starts_run);
  return Deal(documents, sentences.size(), folds);
}

std::vector<int> FoldsOf(std::span<const LabelledText> texts, std::string_view document_column,
                         int folds) {
  const auto name_of = [&](const LabelledText& one) {
    if (document_column.empty()) return ToNfc(Trimmed(one.text));
    const int column = one.layout->Find(document_column);
    if (column == TableLayout::kNoColumn)
      FailUsage("--document-column: found no column ", Quote(document_column), " in the table");
    const std::string_view name = Trimmed(one.row[column]);
    if (name.empty())
      Fail("found no document in the column ", Quote(document_column), " at line ", one.row.line);
    return std::string(name);
  };
  Vocabulary names;
  std::vector<FoldDocument> documents;
  for (const auto& [index, one] : std::views::enumerate(texts)) {
    const int number = names.Add(name_of(one));
    if (number == std::ssize(documents)) documents.push_back({.label = one.label});
    documents[number].examples.push_back(static_cast<int>(index));
  }
  return Deal(documents, texts.size(), folds);
}

}  // namespace arcwise
