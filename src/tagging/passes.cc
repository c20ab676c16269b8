#include "tagging/passes.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/strings.h"
#include "learning/weight_table.h"

namespace arcwise {
namespace {

// Gives parts their columns. The first to come, which belong to the commonest tags, have one each.
// Any later part takes two shared columns, which no other has both of.
class PartColumns {
 public:
  explicit PartColumns(Pass& pass) : pass_(pass) {}

  // Adds a part to the last choice.
  void Add(std::string_view column_name, std::string_view value) {
    pass_.choices.back().columns.push_back(parts_.Add(Concat(column_name, "\t", value)));
  }

  void Finish(int own) {
    const int shared = static_cast<int>(std::ceil(std::sqrt(std::max(0, parts_.size() - own))));
    pass_.columns =
        std::max(std::min(own, parts_.size()) + 2 * shared, WeightTable::kMostPackedColumns + 1);
    for (Pass::Choice& choice : pass_.choices) {
      for (const int part : std::exchange(choice.columns, {})) {
        choice.columns.push_back(part < own ? part : own + (part - own) % shared);
        if (part >= own) choice.columns.push_back(own + shared + (part - own) / shared);
      }
      pass_.sums.resize(std::max<size_t>(pass_.sums.size(), choice.rivals + 1));
      choice.place = pass_.sums[choice.rivals].Add(choice.columns);
    }
  }

 private:
  Pass& pass_;
  Vocabulary parts_;
};

bool HasFewFineTags(const TagSet& tag_set) {
  constexpr int kFew = 80;
  Vocabulary fine_tags;
  for (int tag = 0; tag < tag_set.size(); ++tag) fine_tags.Add(tag_set[tag].xpos);
  return fine_tags.size() <= kFew;
}

}  // namespace

Passes::Passes(const TagSet& tag_set) {
  const bool category_has_xpos = HasFewFineTags(tag_set);
  PartColumns category_parts(categories);
  PartColumns tag_parts(tags);
  Vocabulary coarse_tags;
  Vocabulary seen;
  for (int number = 0; number < tag_set.size(); ++number) {
    const Tag& tag = tag_set[number];
    const Tag whole_category = {tag.upos, category_has_xpos ? tag.xpos : kBlank};
    const int category = seen.Add(whole_category.Name());
    if (category == std::ssize(categories.choices)) {
      categories.choices.push_back({{}, coarse_tags.Add(tag.upos)});
      category_parts.Add("UPOS", tag.upos);
      if (category_has_xpos && tag.xpos != kBlank) category_parts.Add("XPOS", tag.xpos);
      tags_of_category.emplace_back();
      category_names.push_back(whole_category.Shown());
    }
    tags_of_category[category].push_back(number);
    tags.choices.push_back({.columns = {}, .group = category, .rivals = category});
    for (const std::string_view feature : Split(tag.feats, "|")) tag_parts.Add("FEATS", feature);
    if (!category_has_xpos) tag_parts.Add("XPOS", tag.xpos);
  }
  // The first pass reads far more rows, and with so few a row fits in one cache line.
  category_parts.Finish(48);
  tag_parts.Finish(128);
}

}  // namespace arcwise
