#include "model/vocabulary.h"
#include "base/unicode.h"

#include <algorithm>

namespace arcwise {

Vocabulary::Vocabulary(const Archive& archive, std::string_view key)
    : strings_(archive.Strings(key)) {
  ids_.reserve(strings_.size());
  for (int id = 0; id < size(); ++id) archive.Require(ids_.emplace(strings_[id], id).second, key);
}

int Vocabulary::Add(std::string_view text) {
  const auto [entry, is_new] = ids_.try_emplace(ToAbsl(text), size());
  if (is_new) strings_.emplace_back(text);
  return entry->second;
}

int FindInAnyCase(const Vocabulary& labels, std::string_view label) {
  const int number = labels.Find(label);
  if (number != Vocabulary::kAbsent || CountCharacters(label) == 1) return number;
  std::string first;
  std::string second;
  const auto same = std::ranges::find_if(labels.strings(), [&](const std::string& other) {
    return Lowercase(other, first) == Lowercase(label, second);
  });
  return same == labels.strings().end() ? number : labels.Find(*same);
}

void Tally::Add(std::string_view text) {
  const int id = vocabulary_.Add(text);
  counts_.resize(vocabulary_.size());
  ++counts_[id];
}

std::vector<Tally::Entry> Tally::Ranked() const {
  std::vector<Entry> entries;
  entries.reserve(counts_.size());
  for (int id = 0; id < vocabulary_.size(); ++id) entries.push_back({vocabulary_[id], counts_[id]});
  std::stable_sort(entries.begin(), entries.end(),
                   [](const Entry& a, const Entry& b) { return a.count > b.count; });
  return entries;
}

}  // namespace arcwise
