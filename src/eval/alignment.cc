#include "eval/alignment.h"

#include <algorithm>
#include <span>

#include "base/unicode.h"
#include "conll/tokens.h"

namespace arcwise {
namespace {

using Placed = Stretch::Placed;

// The words of one file that are still to be paired.
struct Cursor {
  std::vector<Placed>& words;
  int next = 0;

  bool AtEnd() const { return next == std::ssize(words); }
  const Placed* operator->() const { return &words[next]; }

  // Whether the next word belongs to a region that so far reaches `end`.
  bool IsWithin(size_t end) const {
    if (AtEnd()) return false;
    return words[next].is_multiword ? words[next].span.start < end : words[next].span.end <= end;
  }
};

void Pair(Cursor gold, Cursor system) {
  gold.words[gold.next].partner = system.next;
  system.words[system.next].partner = gold.next;
}

std::vector<std::string> LowerForms(const Cursor& from, const Cursor& to) {
  std::vector<std::string> forms;
  std::string buffer;
  for (const Placed& placed : std::span(from.words).subspan(from.next, to.next - from.next)) {
    std::string form;
    if (placed.is_multiword) {
      form = placed.word->form;
    } else {
      AppendWithoutSpaces(placed.word->form, form);
    }
    forms.emplace_back(Lowercase(form, buffer));
  }
  return forms;
}

// Pairs the words from two cursors up to two later ones. A tie passes over the gold word.
void PairByForms(Cursor gold, Cursor system, const Cursor& gold_end, const Cursor& system_end) {
  const std::vector<std::string> rows = LowerForms(gold, gold_end);
  const std::vector<std::string> columns = LowerForms(system, system_end);
  std::vector<std::vector<int>> common(rows.size() + 1, std::vector<int>(columns.size() + 1));
  for (size_t row = rows.size(); row-- > 0;) {
    for (size_t column = columns.size(); column-- > 0;) {
      common[row][column] = rows[row] == columns[column]
                                ? 1 + common[row + 1][column + 1]
                                : std::max(common[row + 1][column], common[row][column + 1]);
    }
  }
  for (int row = 0, column = 0; row < std::ssize(rows) && column < std::ssize(columns);) {
    if (rows[row] == columns[column]) {
      Pair({gold.words, gold.next + row++}, {system.words, system.next + column++});
    } else if (common[row][column] == common[row + 1][column]) {
      ++row;
    } else {
      ++column;
    }
  }
}

// Pairs the words in the smallest region that holds the next multiword token and cuts no other.
void AlignRegion(Cursor& gold, Cursor& system) {
  const Cursor& opener = gold->is_multiword ? gold : system;
  Cursor& other = gold->is_multiword ? system : gold;
  size_t end = opener->span.end;
  if (!other->is_multiword && other->span.start < opener->span.start) ++other.next;

  const Cursor gold_start = gold;
  const Cursor system_start = system;
  while (gold.IsWithin(end) || system.IsWithin(end)) {
    const bool gold_is_first =
        !gold.AtEnd() && (system.AtEnd() || gold->span.start <= system->span.start);
    Cursor& first = gold_is_first ? gold : system;
    if (first->is_multiword) end = std::max(end, first->span.end);
    ++first.next;
  }
  PairByForms(gold_start, system_start, gold, system);
}

}  // namespace

void Stretch::Add(Sentence sentence) {
  const size_t sentence_start = text.size();
  const int first = static_cast<int>(words.size());
  for (const SurfaceToken& token : TokensOf(sentences.emplace_back(std::move(sentence)))) {
    const size_t start = text.size();
    AppendWithoutSpaces(token.cells->form, text);
    // An empty span would have no place among the others.
    if (text.size() == start) text += token.cells->form;
    const Span span = token_spans.emplace_back(Span{start, text.size()});
    for (const Word& word : token.words)
      words.push_back({&word, span, token.is_multiword(), first});
  }
  sentence_spans.push_back({sentence_start, text.size()});
}

void Stretch::IgnoreLastTokens() {
  Sentence sentence = std::move(sentences.back());
  for (OtherLine& line : sentence.other_lines) line.kind = OtherLine::Kind::kComment;
  text.resize(sentence_spans.back().start);
  while (!token_spans.empty() && token_spans.back().end > text.size()) token_spans.pop_back();
  words.resize(words.back().first);
  sentence_spans.pop_back();
  sentences.pop_back();
  Add(std::move(sentence));
}

void Stretch::Clear() {
  sentences.clear();
  text.clear();
  sentence_spans.clear();
  token_spans.clear();
  words.clear();
}

void Align(Stretch& gold_stretch, Stretch& system_stretch) {
  Cursor gold = {gold_stretch.words};
  Cursor system = {system_stretch.words};
  while (!gold.AtEnd() && !system.AtEnd()) {
    if (gold->is_multiword || system->is_multiword) {
      AlignRegion(gold, system);
    } else if (gold->span == system->span) {
      Pair(gold, system);
      ++gold.next;
      ++system.next;
    } else {
      ++(gold->span.start <= system->span.start ? gold : system).next;
    }
  }
}

}  // namespace arcwise
