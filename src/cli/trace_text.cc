#include <algorithm>
#include <format>
#include <utility>

#include "cli/trace_view.h"
#include "report/escape.h"
#include "report/phrases/heat_map.h"
#include "report/table.h"

namespace arcwise {
namespace {

// The most words that are shown of the stack and of the buffer.
constexpr int kShownWords = 3;

std::string FormAt(const Sentence& sentence, int position) {
  return position == 0 ? "ROOT" : std::string(sentence.words[position - 1].form);
}

std::string WordAt(const Sentence& sentence, int position) {
  return position == 0 ? "ROOT" : Concat(FormAt(sentence, position), "/", position);
}

std::string ArcText(const Sentence& sentence, int head, int dependent) {
  return Concat(WordAt(sentence, head), " -> ", WordAt(sentence, dependent));
}

std::string StackText(const Sentence& sentence, std::span<const int> stack) {
  std::vector<std::string> forms;
  if (stack.size() > kShownWords) forms.emplace_back("...");
  for (const int word : stack.last(std::min<size_t>(kShownWords, stack.size())))
    forms.push_back(FormAt(sentence, word));
  return Join(forms, " ");
}

std::string BufferText(const Sentence& sentence, int front) {
  std::vector<std::string> forms;
  for (int word = front; word <= std::min(sentence.length(), front + kShownWords); ++word) {
    forms.push_back(word < front + kShownWords ? FormAt(sentence, word) : "...");
  }
  return Join(forms, " ");
}

std::string ScoresText(const TraceView& view, const MoveStep& step) {
  if (view.labels == nullptr) return "";
  if (!step.is_scored) return "forced";
  std::vector<std::string> scores;
  scores.reserve(step.options.size());
  for (const MoveStep::Option& option : step.options)
    scores.push_back(std::format("{} {:.1f}", view.NameOf(option), option.score));
  return Join(scores, ", ");
}

std::string RightMovesText(const MoveStep& step) {
  std::vector<std::string_view> moves;
  for (const MoveStep::Option& option : step.options) {
    if (option.is_right) moves.push_back(option.move);
  }
  return Join(moves, " or ");
}

// The lines under a step's row.
std::string RemarksText(const TraceView& view, size_t index) {
  const MoveStep& step = view.traced.trace.steps[index];
  std::string text;
  if (!step.options[0].is_right) {
    text = Concat("      ", index == view.FirstWrongStep() ? "FIRST WRONG STEP" : "WRONG",
                  ": the gold tree needs ", RightMovesText(step), "\n");
  }
  if (step.options.size() > 1 && step.options[0].score < step.options[1].score) {
    text += "      The beam kept this move, and its path won in the end.\n";
  }
  for (const WeightedFeature& feature : view.FeaturesOf(step)) {
    std::format_to(std::back_inserter(text), "      {:+7.1f}  {}\n", feature.weight,
                   Printable(feature.name));
  }
  return text;
}

std::string StepsText(const TraceView& view) {
  const Sentence& sentence = view.traced.parsed;
  const std::vector<MoveStep>& steps = view.traced.trace.steps;
  Table table;
  table.columns = {{"", "Step"}, {"", "Stack"}, {"", "Buffer"},
                   {"", "Move"}, {"", "Arc"},   {"", view.labels != nullptr ? "Scores" : ""}};
  for (const MoveStep& step : steps) {
    table.rows.push_back({std::ssize(table.rows) + 1, StackText(sentence, step.stack),
                          BufferText(sentence, step.front), view.NameOf(step.options[0]),
                          step.head == kNoHead ? "" : ArcText(sentence, step.head, step.dependent),
                          ScoresText(view, step)});
  }
  const std::string rows = table.ToText();
  std::string_view rest = rows;
  std::string text = Concat(TakeUntil(rest, '\n'), "\n");
  for (size_t i = 0; i < steps.size(); ++i)
    text += Concat(TakeUntil(rest, '\n'), "\n", RemarksText(view, i));
  return text;
}

std::string CandidatesText(const TraceView& view) {
  const Sentence& sentence = view.traced.parsed;
  Table table;
  table.columns = {{"", "Word"}, {"", "Head"}, {"", "Label"}, {"", "Candidate heads"}};
  for (int word = 1; word <= sentence.length(); ++word) {
    std::vector<std::string> candidates;
    for (const auto& [head, score] : view.CandidatesOf(word)) {
      const bool is_gold = view.traced.gold && view.traced.gold->words[word - 1].head == head;
      candidates.push_back(Concat(WordAt(sentence, head),
                                  score ? std::format(" {:.1f}", *score) : " dropped",
                                  is_gold ? " (gold)" : ""));
    }
    const Word& own = sentence.words[word - 1];
    table.rows.push_back({WordAt(sentence, word), WordAt(sentence, own.head), Concat(own.deprel),
                          Join(candidates, ", ")});
  }
  return table.ToText();
}

std::string TrellisText(const TracedSentence& traced, const Trellis& trellis) {
  Table table = {.notes = {{"trellis", trellis.title}},
                 .columns = {{"", "Word"},
                             {"", "Tag"},
                             {"", "Score", 2},
                             {"", "Best path", 2},
                             {"", "From"},
                             {"", ""}},
                 .rows = {}};
  int last_word = 0;
  for (const Trellis::Cell& cell : trellis.cells) {
    const bool is_word = cell.word <= traced.parsed.length();
    const bool is_first = std::exchange(last_word, cell.word) != cell.word;
    std::string mark = cell.is_chosen ? "chosen" : "";
    if (cell.is_chosen && is_word && traced.gold) {
      const std::string_view gold = traced.gold->words[cell.word - 1].upos;
      if (gold != traced.parsed.words[cell.word - 1].upos)
        mark += Concat(", WRONG: gold is ", gold);
    }
    table.rows.push_back({is_word && is_first ? WordAt(traced.parsed, cell.word) : "", cell.tag,
                          std::optional<double>(cell.score), std::optional(cell.path_score),
                          cell.previous, mark});
  }
  return table.ToText();
}

// How the result stands to the gold tree.
std::string VerdictText(const TraceView& view, const Sentence& gold) {
  const Sentence& parsed = view.traced.parsed;
  std::vector<std::string> lines;
  if (view.traced.has_too_many_roots)
    lines.emplace_back("Out of reach: the gold tree has several roots, and this model gives one.");
  for (const int word : view.OutOfReach()) {
    lines.push_back(Concat("Out of reach: the gold arc ",
                           ArcText(gold, gold.words[word - 1].head, word),
                           " crosses another, so the moves aim at a tree in which it is lifted."));
  }
  if (view.labels != nullptr) {
    if (const size_t wrong = view.FirstWrongStep(); wrong < view.traced.trace.steps.size())
      lines.push_back(Concat("The first wrong step is ", wrong + 1, "."));
    const std::vector<int> words = view.WrongWords();
    if (words.empty()) lines.emplace_back("The parse is the gold tree.");
    for (const int word : words) {
      const Word& given = parsed.words[word - 1];
      const Word& wanted = gold.words[word - 1];
      lines.push_back(Concat("Wrong: ", WordAt(gold, word), " is ",
                             given.deprel == kBlank ? "a dependent" : given.deprel, " of ",
                             WordAt(gold, given.head), "; gold has ", wanted.deprel, " of ",
                             WordAt(gold, wanted.head), "."));
    }
  }
  std::string text = lines.empty() ? "" : "\n";
  for (const std::string& line : lines) text += Printable(line) + "\n";
  return text;
}

}  // namespace

std::string TraceView::Text() const {
  std::vector<std::string_view> forms;
  forms.reserve(traced.parsed.words.size());
  for (const Word& word : traced.parsed.words) forms.push_back(word.form);
  std::string text = Printable(Concat(caption, ": ", Join(forms, " "))) + "\n";
  for (const Trellis& trellis : traced.trellises) text += "\n" + TrellisText(traced, trellis);
  if (!traced.trellises.empty()) return text;
  if (!traced.trace.symbols.empty())
    return text + "\n" + AttentionText(traced.parsed, traced.trace.symbols);
  text += "\n" + (traced.trace.steps.empty() ? CandidatesText(*this) : StepsText(*this));
  return traced.gold ? text + VerdictText(*this, *traced.gold) : text;
}

}  // namespace arcwise
