#include "report/arcs/breakdown_tables.h"

#include <algorithm>

#include "base/error.h"
#include "base/unicode.h"
#include "eval/breakdown.h"

namespace arcwise {
namespace {

constexpr size_t kConfusionsShown = 10;

// The groups that any breakdown has: in the facet's order, or else the largest first.
std::vector<std::string_view> GroupsIn(std::span<const Breakdown> breakdowns, const Facet& facet) {
  std::map<std::string_view, int64_t> sizes;
  for (const Breakdown& breakdown : breakdowns) {
    for (const auto& [group, counts] : breakdown) sizes[group] = counts.gold.all;
  }
  // A system without labels predicts no relation.
  if (sizes[kBlank] == 0) sizes.erase(kBlank);
  std::vector<std::string_view> groups;
  groups.reserve(sizes.size());
  for (const auto& [group, size] : sizes) groups.push_back(group);
  std::ranges::stable_sort(groups, {}, [&](std::string_view group) {
    return std::pair(std::ranges::find(facet.order, group), -sizes[group]);
  });
  return groups;
}

std::vector<Table::Cell> GroupRow(std::string_view group, const std::string& parser,
                                  bool has_labels, const GroupCounts& counts, const Facet& facet) {
  const auto if_known = [&](Attachment measure, const Table::Cell& cell) {
    return measure == Attachment::kUas || has_labels ? cell : std::optional<double>();
  };
  std::vector<Table::Cell> row = {std::string(group), parser, counts.gold.all,
                                  counts.Recall(Attachment::kUas),
                                  if_known(Attachment::kLas, counts.Recall(Attachment::kLas))};
  if (const std::optional<Attachment> by = facet.judged_by) {
    row.insert(row.end(),
               {if_known(*by, counts.predicted.all), if_known(*by, counts.Precision(*by)),
                if_known(*by, counts.Recall(*by)), if_known(*by, counts.F1(*by))});
  }
  return row;
}

Report::Section FacetSection(const Facet& facet, const Study& study, const Convention& convention) {
  Table table;
  table.columns = {{"group", facet.heading},
                   study.SystemColumn(),
                   {"words", "Words"},
                   {"uas", "UAS", 2},
                   {"las", "LAS", 2}};
  if (facet.judged_by) {
    table.notes = {{"precision and recall", facet.judged_by == Attachment::kLas
                                                ? "of arcs with the right head and label"
                                                : "of arcs with the right head"}};
    table.columns.insert(table.columns.end(), {{"predicted", "Predicted"},
                                               {"precision", "Precision", 2},
                                               {"recall", "Recall", 2},
                                               {"f1", "F1", 2}});
  }
  const std::vector<const LeaderboardRow*> parsers = study.Systems();
  std::vector<Breakdown> breakdowns;
  breakdowns.reserve(parsers.size());
  for (const LeaderboardRow* parser : parsers)
    breakdowns.push_back(BreakDown(facet, study.gold.As<Sentence>(),
                                   parser->predictions.As<Sentence>(), convention));
  for (const std::string_view group : GroupsIn(breakdowns, facet)) {
    for (size_t i = 0; i < parsers.size(); ++i)
      table.rows.push_back(GroupRow(
          group, parsers[i]->name, parsers[i]->ScoreBy(*study.RankingMeasures().back()).has_value(),
          breakdowns[i][group], facet));
  }
  return {facet.name, facet.heading, table};
}

void AddCommonest(std::span<const Confusion> confusions, const std::string& system, bool has_tags,
                  Table& table) {
  int64_t errors = 0;
  for (const Confusion& confusion : confusions) errors += confusion.count;
  for (const Confusion& each : confusions.first(std::min(confusions.size(), kConfusionsShown))) {
    std::vector<Table::Cell>& row = table.rows.emplace_back();
    row = {system,
           std::string(each.wanted),
           std::string(each.given),
           each.count,
           Percent(each.count, errors),
           each.sentence,
           std::string(each.word)};
    if (has_tags) row.emplace(row.begin() + 1, std::string(each.tag));
  }
}

void AddConfusions(const Study& study, const Convention& convention, Report& report) {
  Table labels;
  labels.notes = {{"counted", "words with the wrong label, whatever their head"}};
  labels.columns = {study.SystemColumn(),
                    {"gold", "Gold"},
                    {"predicted", "Predicted"},
                    {"count", "Count"},
                    {"share", "% of errors", 1},
                    {"sentence", "First in sentence"},
                    {"word", "Word"}};
  Table heads = labels;
  heads.notes = {{"counted", "words with the wrong head, by their tag and that of each head"}};
  heads.columns.insert(heads.columns.begin() + 1, {"tag", "Dependent"});
  for (const LeaderboardRow* parser : study.Systems()) {
    const Confusions confusions =
        ConfusionsOf(study.gold.As<Sentence>(), parser->predictions.As<Sentence>(), convention);
    AddCommonest(confusions.labels, parser->name, false, labels);
    AddCommonest(confusions.heads, parser->name, true, heads);
  }
  report.sections.push_back({"label-confusions", "Label confusions", labels});
  report.sections.push_back({"head-confusions", "Head confusions", heads});
}

Facet FacetNamed(std::string_view name, std::span<const Sentence> gold,
                 const Convention& convention) {
  std::vector<Facet> known = TreeFacets(convention);
  known.push_back(SourceFacet(gold));
  std::vector<std::string_view> names;
  for (const Facet& facet : known) {
    if (facet.name == name) return facet;
    names.push_back(facet.name);
  }
  if (name.starts_with("comment:")) TakeUntil(name, ':');
  if (std::optional<Facet> facet = CommentFacet(gold, name)) return *facet;
  FailUsage("--by: found ", Quote(name), ", expected ", Join(names, ", "),
            ", confusions, all, or the KEY of a gold comment \"# KEY = value\"");
}

}  // namespace

BreakdownTables::BreakdownTables(std::span<const std::string> names, std::span<const Sentence> gold,
                                 const Convention& convention)
    : convention_(convention) {
  for (const std::string& name : names) {
    if (name == "all") {
      for (const Facet& facet : TreeFacets(convention)) Add(facet);
      for (const Facet& facet : TellingFacets(gold)) Add(facet);
    } else if (name != "confusions") {
      Add(FacetNamed(name, gold, convention));
    }
    has_confusions_ = has_confusions_ || name == "all" || name == "confusions";
  }
}

void BreakdownTables::Add(Facet facet) {
  if (std::ranges::count(facets_, facet.name, &Facet::name) == 0)
    facets_.push_back(std::move(facet));
}

void BreakdownTables::AddTo(Report& report, const Study& study) const {
  for (const Facet& facet : facets_)
    report.sections.push_back(FacetSection(facet, study, convention_));
  if (has_confusions_) AddConfusions(study, convention_, report);
}

}  // namespace arcwise
