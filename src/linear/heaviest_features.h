#ifndef ARCWISE_LINEAR_HEAVIEST_FEATURES_H_
#define ARCWISE_LINEAR_HEAVIEST_FEATURES_H_

#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "linear/feature_namer.h"
#include "linear/linear_model.h"
#include "model/insight.h"

namespace arcwise {

// The main classifier of a parser.
struct NamedClassifier {
  const LinearModel& model;
  std::string_view name;                  // Of its weights in the archive.
  std::vector<std::string_view> columns;  // What each stands for.
};

// Finds the names of a classifier's heaviest weights, by watching items until each has come up.
class HeaviestFeatureSearch {
 public:
  HeaviestFeatureSearch(const Archive& archive, const NamedClassifier& classifier, int count);

  void Watch(const Items& items, const FeatureNamer& namer);
  bool is_done() const { return sought_.empty(); }

  // Those that were named, the heaviest first, but none that would give out an address or a number.
  std::vector<WeightedFeature> Found() const;

 private:
  const Templates& templates_;
  std::vector<WeightedFeature> features_;
  absl::flat_hash_map<uint64_t, std::vector<int>> sought_;  // From a key to some of those.
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_HEAVIEST_FEATURES_H_
