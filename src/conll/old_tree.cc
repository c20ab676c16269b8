#include "conll/old_tree.h"

#include <algorithm>

#include "base/strings.h"
#include "conll/block.h"
#include "conll/comments.h"
#include "conll/misc.h"

namespace arcwise {
namespace {

void RemoveConfidences(Sentence& sentence) {
  std::string text;
  for (const Word& word : sentence.words) {
    std::vector<std::string_view> items = Split(word.misc, "|");
    std::erase_if(items, [](std::string_view item) { return item.starts_with(kConfidenceItem); });
    text.append(items.empty() ? kBlank : Join(items, "|")).push_back('\n');
  }
  std::string_view rest = sentence.Keep(std::move(text));
  for (Word& word : sentence.words) word.misc = TakeUntil(rest, '\n');
}

}  // namespace

void RemoveOldTree(Sentence& sentence) {
  sentence.has_phrases = false;
  sentence.phrases.clear();
  bool has_confidences = false;
  for (Word& word : sentence.words) {
    if (word.misc.size() > kConfidenceItem.size())
      has_confidences |= word.misc.contains(kConfidenceItem);
    if (word.deps == kBlank) continue;
    const bool is_projective_head = ToNumber<int>(word.deps).has_value();
    if (is_projective_head) word.misc = kBlank;
    word.deps = kBlank;
  }
  if (has_confidences) RemoveConfidences(sentence);
  std::erase_if(sentence.other_lines, [](const OtherLine& line) {
    if (!line.text.starts_with("# nbest")) return false;
    return CommentIn(line).key == kRankComment || CommentIn(line).key == kScoreComment;
  });

  int other_rows_kept = 0;
  for (auto line = sentence.other_lines.begin(); line != sentence.other_lines.end();) {
    if (line->kind == OtherLine::Kind::kEmptyNode) {
      const auto cells_in_row = std::ranges::count(sentence.block->layout.columns, Column::kOther);
      const auto cells =
          sentence.other_cells.begin() + (line->words_before + other_rows_kept) * cells_in_row;
      sentence.other_cells.erase(cells, cells + cells_in_row);
      line = sentence.other_lines.erase(line);
    } else {
      if (line->kind == OtherLine::Kind::kMultiwordToken) ++other_rows_kept;
      ++line;
    }
  }
}

}  // namespace arcwise
