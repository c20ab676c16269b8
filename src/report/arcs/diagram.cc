#include "report/arcs/diagram.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <cstdlib>
#include <span>

#include "base/error.h"
#include "base/unicode.h"
#include "conll/tokens.h"
#include "eval/evaluate.h"
#include "report/escape.h"

namespace arcwise {
namespace {

using Arc = Diagram::Arc;
using Verdict = Diagram::Verdict;

// By the majority of letters, as a Hebrew sentence may well start with a Latin name.
bool IsRightToLeft(const Sentence& sentence) {
  int balance = 0;
  for (const Word& word : sentence.words) {
    for (size_t offset = 0; offset < word.form.size();) {
      const UCharDirection direction = u_charDirection(ReadCharacter(word.form, offset));
      if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) ++balance;
      if (direction == U_LEFT_TO_RIGHT) --balance;
    }
  }
  return balance > 0;
}

std::string UnlessBlank(std::string_view cell) { return cell == kBlank ? "" : Printable(cell); }

// The column of the word with an ID.
int ColumnOf(int id, const Diagram& diagram) {
  if (id == 0) return Diagram::kRoot;
  return diagram.is_right_to_left ? static_cast<int>(diagram.columns.size()) - id : id - 1;
}

void AddWords(const Sentence& sentence, Diagram& diagram) {
  diagram.columns.resize(sentence.length());
  int id = 0;
  for (const SurfaceToken& token : TokensOf(sentence)) {
    const int first = ColumnOf(id + 1, diagram);
    for (const Word& word : token.words) {
      diagram.columns[ColumnOf(++id, diagram)] = {Printable(word.form),
                                                  UnlessBlank(word.coarse_tag())};
      diagram.has_tags = diagram.has_tags || word.coarse_tag() != kBlank;
    }
    if (!token.is_multiword()) continue;
    const int last = ColumnOf(id, diagram);
    diagram.tokens.push_back(
        {Printable(token.cells->form), std::min(first, last), std::max(first, last)});
  }
}

void AddArc(const Word& word, int id, Verdict verdict, Diagram& diagram) {
  if (word.head < 0 || word.head > std::ssize(diagram.columns) || word.head == id) return;
  const bool is_wrong = verdict == Verdict::kWrongHead || verdict == Verdict::kWrongLabel;
  diagram.arcs.push_back({ColumnOf(word.head, diagram), ColumnOf(id, diagram),
                          Concat(is_wrong ? "×" : "", UnlessBlank(word.deprel)), verdict});
}

// Drops the arcs of one side onto a skyline, shortest first, and returns its height. The time is
// that of walking along every arc.
int Stack(std::span<Arc> arcs, int columns) {
  const auto length = [&](const Arc& arc) {
    return arc.is_root() ? columns : std::abs(arc.head - arc.dependent);
  };
  std::ranges::stable_sort(arcs, {}, length);
  std::vector<int> skyline(columns);  // Over the gap after each column.
  std::vector<int> stems(columns);    // The highest arc that ends in each column.
  int highest = 0;
  for (Arc& arc : arcs) {
    if (arc.is_root()) {
      arc.level = highest + 1;
    } else {
      const auto gaps = std::span(skyline).subspan(std::min(arc.head, arc.dependent), length(arc));
      arc.level = std::ranges::max(gaps) + 1;
      std::ranges::fill(gaps, arc.level);
      highest = std::max(highest, arc.level);
      stems[arc.head] = std::max(stems[arc.head], arc.level);
    }
    stems[arc.dependent] = std::max(stems[arc.dependent], arc.level);
  }
  for (Arc& arc : arcs) {
    arc.label_bound = arc.dependent - arc.direction();
    while (stems[arc.label_bound] < arc.level) arc.label_bound -= arc.direction();
  }
  return arcs.empty() ? 0 : std::ranges::max(stems);
}

}  // namespace

bool HasLabels(const Sentence& sentence) {
  return std::ranges::any_of(sentence.words,
                             [](const Word& word) { return word.deprel != kBlank; });
}

std::vector<Verdict> Judge(const Sentence& sentence, const Sentence& gold,
                           const Convention& convention) {
  const bool judges_labels = HasLabels(sentence) && HasLabels(gold);
  std::vector<Verdict> verdicts(sentence.length(), Verdict::kRight);
  for (int i = 0; i < sentence.length(); ++i) {
    const Word& given = sentence.words[i];
    const Word& wanted = gold.words[i];
    if (!convention.Counts(wanted)) continue;
    if (given.head != wanted.head) {
      verdicts[i] = Verdict::kWrongHead;
    } else if (judges_labels && convention.LabelOf(given) != convention.LabelOf(wanted)) {
      verdicts[i] = Verdict::kWrongLabel;
    }
  }
  return verdicts;
}

Diagram DiagramOf(const Sentence& sentence, const Sentence* gold, const Convention& convention) {
  if (gold != nullptr && !HaveSameWords(sentence, *gold)) {
    Fail(sentence.Place(), ": found other words than at ", gold->Place(),
         ", expected the same sentence in both");
  }
  Diagram diagram;
  diagram.is_right_to_left = IsRightToLeft(sentence);
  AddWords(sentence, diagram);
  const std::vector<Verdict> verdicts =
      Judge(sentence, gold != nullptr ? *gold : sentence, convention);
  for (int i = 0; i < sentence.length(); ++i) {
    AddArc(sentence.words[i], i + 1, verdicts[i], diagram);
    if (gold != nullptr && verdicts[i] != Verdict::kRight)
      AddArc(gold->words[i], i + 1, Verdict::kMissed, diagram);
  }
  const auto below =
      std::ranges::stable_partition(diagram.arcs, [](const Arc& arc) { return !arc.is_below(); });
  diagram.levels_above = Stack({diagram.arcs.begin(), below.begin()}, sentence.length());
  diagram.levels_below = Stack(below, sentence.length());
  return diagram;
}

Spacing SpacingOf(const Diagram& diagram, const Ruler& ruler) {
  const size_t count = diagram.columns.size();
  std::vector<int> widths;
  widths.reserve(count);
  for (const auto& [form, tag] : diagram.columns)
    widths.push_back(std::max({ruler.word(form), ruler.note(tag), 2 * ruler.port + 1}));

  // For each column, the columns to its left that a text holds off, and how far.
  std::vector<std::vector<std::pair<int, int>>> struts(count);
  for (const auto& [form, left, right] : diagram.tokens) {
    if (left == right) widths[left] = std::max(widths[left], ruler.note(form));
    if (left != right) struts[right].emplace_back(left, ruler.note(form) - 1);
  }
  for (const Arc& arc : diagram.arcs) {
    const int width = ruler.note(arc.label);
    if (arc.is_root()) {
      widths[arc.dependent] = std::max(widths[arc.dependent], width);
    } else {
      const auto [left, right] = std::minmax(arc.dependent, arc.label_bound);
      struts[right].emplace_back(left, width + 2 * ruler.label_margin + ruler.port + 1);
    }
  }

  Spacing spacing;
  for (size_t i = 0; i < count; ++i) {
    int centre = spacing.width + (i == 0 ? 0 : ruler.gap) + widths[i] / 2;
    for (const auto& [left, distance] : struts[i])
      centre = std::max(centre, spacing.centres[left] + distance);
    spacing.centres.push_back(centre);
    spacing.width = centre - widths[i] / 2 + widths[i];
    spacing.ends.push_back(spacing.width);
  }
  return spacing;
}

}  // namespace arcwise
