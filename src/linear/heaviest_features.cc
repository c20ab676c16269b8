#include "linear/heaviest_features.h"

#include <algorithm>
#include <cmath>

#include "base/unicode.h"

namespace arcwise {

HeaviestFeatureSearch::HeaviestFeatureSearch(const Archive& archive,
                                             const NamedClassifier& classifier, int count)
    : templates_(classifier.model.templates()) {
  const StoredWeights stored(archive, classifier.name);
  const auto weight_of = [&](size_t index) {
    return stored.Weight(index / stored.columns, static_cast<int>(index % stored.columns));
  };
  std::vector<std::pair<float, size_t>> ranked;
  ranked.reserve(stored.size() * stored.columns);
  for (size_t i = 0; i < stored.size() * stored.columns; ++i)
    ranked.emplace_back(-std::abs(weight_of(i)), i);
  const auto end = ranked.begin() + std::min<ptrdiff_t>(count, std::ssize(ranked));
  std::ranges::partial_sort(ranked, end);
  for (const auto& [lightness, index] : std::span(ranked.begin(), end)) {
    sought_[stored.Key(index / stored.columns)].push_back(static_cast<int>(features_.size()));
    features_.push_back(
        {"", std::string(classifier.columns[index % stored.columns]), weight_of(index)});
  }
}

void HeaviestFeatureSearch::Watch(const Items& items, const FeatureNamer& namer) {
  for (int first = 0; first < items.size(); first += kGroupSize) {
    const FeatureKeys keys(templates_, namer.words(), items, first / kGroupSize);
    for (int index = 0; index < keys.templates(); ++index) {
      for (int item = 0; item < keys.items(); ++item) {
        const auto entry = sought_.find(keys.Key(index, item));
        if (entry == sought_.end()) continue;
        for (const int place : entry->second)
          features_[place].name = namer.Name(templates_, index, items, first + item);
        sought_.erase(entry);
      }
    }
  }
}

std::vector<WeightedFeature> HeaviestFeatureSearch::Found() const {
  std::vector<WeightedFeature> found = features_;
  std::erase_if(found, [](const WeightedFeature& feature) {
    return feature.name.empty() ||
           std::ranges::any_of(Split(feature.name, " "), [](std::string_view atom) {
             return LooksPrivate(atom.substr(atom.find('=') + 1));
           });
  });
  return found;
}

}  // namespace arcwise
