#include "text/tagging/passes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/strings.h"
#include "linear/weight_table.h"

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

  // Chooses the number of `shared` columns of the first kind, if that is still 0.
  void Finish(int own, int32_t& shared) {
    const int sharing = std::max(0, parts_.size() - own);
    if (shared == 0) shared = static_cast<int>(std::ceil(std::sqrt(sharing)));
    const int second_kind = shared == 0 ? 0 : std::max(shared, (sharing + shared - 1) / shared);
    pass_.columns = std::max(std::min(own, parts_.size()) + shared + second_kind,
                             WeightTable::kMostPackedColumns + 1);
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

constexpr std::string_view kArrangementKey = "text/tagger/arrangement";

Passes::Arrangement ArrangementOf(const TagSet& tag_set, const Archive* model) {
  if (model == nullptr) return {HasFewFineTags(tag_set) ? 1 : 0};
  // In format version 1, no tag was ever added.
  if (!model->Has(kArrangementKey)) return Passes(TagSet(*model), nullptr).arrangement;
  const std::span<const int32_t> numbers = model->Array<int32_t>(kArrangementKey, 3);
  model->Require(std::ranges::min(numbers) >= 0 && std::ranges::max(numbers) < 10000,
                 kArrangementKey);
  return {numbers[0], numbers[1], numbers[2]};
}

}  // namespace

void Passes::Save(ArchiveWriter& writer) const {
  const auto [has_xpos, for_categories, for_tags] = arrangement;
  writer.PutArray(kArrangementKey, std::array{has_xpos, for_categories, for_tags});
}

Passes::Passes(const TagSet& tag_set, const Archive* model)
    : arrangement(ArrangementOf(tag_set, model)) {
  const bool category_has_xpos = arrangement.category_has_xpos != 0;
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
  category_parts.Finish(48, arrangement.shared_category_columns);
  tag_parts.Finish(128, arrangement.shared_tag_columns);
}

}  // namespace arcwise
