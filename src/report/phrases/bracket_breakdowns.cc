#include "report/phrases/bracket_breakdowns.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/error.h"
#include "base/unicode.h"
#include "eval/aligned_scores.h"

namespace arcwise {
namespace {

// A group's place among those that have an order, and its name.
using BracketGroup = std::pair<int, std::string>;

// In words, since a spreadsheet would take "3-5" for a date.
BracketGroup RangeOf(int value, std::initializer_list<int> highests) {
  int lowest = 1;
  for (const int highest : highests) {
    if (value <= highest)
      return {lowest, lowest == highest ? Concat(lowest) : Concat(lowest, " to ", highest)};
    lowest = highest + 1;
  }
  return {lowest, Concat(lowest, " or more")};
}

struct BracketFacet {
  const char* name;
  const char* heading;
  BracketGroup (*group_of)(const Phrase& phrase, const Sentence& gold);
};

constexpr std::array<BracketFacet, 3> kBracketFacets = {{
    {"label", "Label",
     [](const Phrase& phrase, const Sentence&) { return BracketGroup(0, phrase.label); }},
    {"span-length", "Span length",
     [](const Phrase& phrase, const Sentence&) {
       return RangeOf(phrase.length(), {1, 2, 5, 10, 20});
     }},
    {"sentence-length", "Sentence length",
     [](const Phrase&, const Sentence& gold) { return RangeOf(gold.length(), {10, 20, 30, 40}); }},
}};

Report::Section SectionOf(const BracketFacet& facet, const Study& study,
                          BracketConvention convention) {
  const std::vector<const LeaderboardRow*> systems = study.Systems();
  std::map<BracketGroup, std::vector<Matches>> groups;
  for (const auto& [i, system] : std::views::enumerate(systems)) {
    for (const auto& [gold, given] :
         std::views::zip(study.gold.As<Sentence>(), system->predictions.As<Sentence>())) {
      if (CountBrackets(gold, given, convention)[kValidSentences] == 0) continue;
      const auto counts_of = [&](const Phrase& phrase) -> Matches& {
        return groups.try_emplace(facet.group_of(phrase, gold), systems.size()).first->second[i];
      };
      const CountedBrackets wanted(gold, gold, convention);
      const CountedBrackets found(given, gold, convention);
      for (const Phrase& phrase : wanted.phrases) ++counts_of(phrase).gold;
      for (const auto& [phrase, is_right] :
           std::views::zip(found.phrases, Matched(found, wanted))) {
        Matches& counts = counts_of(phrase);
        ++counts.system;
        counts.correct += is_right ? 1 : 0;
      }
    }
  }

  std::vector<std::pair<BracketGroup, std::vector<Matches>>> sorted(groups.begin(), groups.end());
  std::ranges::stable_sort(sorted, {}, [](const auto& entry) {
    return std::pair(entry.first.first, -entry.second[0].gold);
  });
  Table table;
  table.columns = {{"group", facet.heading},
                   study.SystemColumn(),
                   {"brackets", "Brackets"},
                   {"predicted", "Predicted"},
                   {"precision", "Precision", 2},
                   {"recall", "Recall", 2},
                   {"f1", "F1", 2}};
  for (const auto& [group, all] : sorted) {
    for (const auto& [system, counts] : std::views::zip(systems, all))
      table.rows.push_back({group.second, system->name, counts.gold, counts.system,
                            counts.Precision(), counts.Recall(), counts.F1()});
  }
  return {facet.name, facet.heading, table};
}

}  // namespace

void AddBracketBreakdowns(std::span<const std::string> names, const Study& study,
                          BracketConvention convention, Report& report) {
  for (const std::string& name : names) {
    if (name == "all" || std::ranges::contains(kBracketFacets, name, &BracketFacet::name)) continue;
    FailUsage("--by: found ", Quote(name),
              ", expected label, span-length, sentence-length or all for phrases");
  }
  for (const BracketFacet& facet : kBracketFacets) {
    if (std::ranges::contains(names, "all") || std::ranges::contains(names, facet.name))
      report.sections.push_back(SectionOf(facet, study, convention));
  }
}

}  // namespace arcwise
