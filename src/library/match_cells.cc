#include "library/match_cells.h"

#include <algorithm>
#include <ranges>

#include "base/error.h"
#include "base/unicode.h"
#include "conll/surface_text.h"
#include "library/word_rows.h"
#include "model/settings.h"

namespace arcwise {

MatchCells::MatchCells(const search::Pattern& pattern, const v1::Showing& show)
    : names_(pattern.names.empty() ? std::vector<std::string>{"match"} : pattern.names),
      shows_(names_.size()) {
  for (std::string_view choice : show) {
    const std::string_view name = choice.contains('=') ? TakeUntil(choice, '=') : "";
    if (!name.empty() && !std::ranges::contains(names_, name))
      FailUsage("--show: found the name ", Quote(name), ", expected one of ", Join(names_, ", "));
    Show shown = {};
    const Setting setting = {"show", OneOf{"word|lemma|phrase"}};
    setting.Check(choice);
    SettingVisitor([&](const Setting&) { return choice; })(shown, setting);
    for (auto [own_name, own] : std::views::zip(names_, shows_)) {
      if (name.empty() || name == own_name) own = shown;
    }
  }
}

std::vector<std::string> MatchCells::Of(const Sentence& sentence,
                                        std::span<const Span> nodes) const {
  std::vector<std::string> cells;
  for (const auto [node, show] : std::views::zip(nodes, shows_)) {
    if (node.start == node.end) {
      cells.emplace_back();
    } else if (sentence.has_phrases) {
      cells.push_back(SurfaceTextOf(sentence, node.start, node.end));
    } else if (show == Show::kPhrase) {
      cells.push_back(SurfaceTextOf(sentence, SubtreeOf(sentence, node.start)));
    } else {
      const Word& word = sentence.words[node.start];
      cells.emplace_back(show == Show::kLemma && word.lemma != kBlank ? word.lemma : word.form);
    }
  }
  return cells;
}

std::vector<std::string> MatchCells::Row(std::string_view doc, const Sentence& sentence,
                                         std::span<const Span> nodes) const {
  std::vector<std::string> row = {std::string(doc), IdOfSentence(sentence),
                                  TextOfSentence(sentence)};
  row.append_range(Of(sentence, nodes) | std::views::as_rvalue);
  return row;
}

std::vector<std::string> MatchCells::Columns() const {
  std::vector<std::string> columns = {"doc", "sent_id", "sentence"};
  if (const auto same = std::ranges::find_first_of(names_, columns); same != names_.end())
    FailUsage("found a node named ", *same, ", as another column is; give it another name");
  columns.append_range(names_);
  return columns;
}

}  // namespace arcwise
