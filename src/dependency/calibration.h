#ifndef ARCWISE_DEPENDENCY_CALIBRATION_H_
#define ARCWISE_DEPENDENCY_CALIBRATION_H_

#include <array>
#include <span>

#include "model/archive.h"
#include "model/insight.h"

namespace arcwise {

// Turns a word's margins into the probability that its head and label are both right, by logistic
// regression (Platt 1999) on the two and their product. Each is scaled and capped, so that no size
// of one can make up for doubt in the other.
struct Calibration {
  struct Example {
    Margin margin;
    bool is_right;
  };

  // Each scale is the median of the margins that have a rival.
  static Calibration Fit(std::span<const Example> examples);

  static constexpr std::string_view kKey = "insight/calibration";
  static bool IsIn(const Archive& archive);
  static Calibration Load(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  double Probability(Margin margin) const;

  Margin scale;
  std::array<float, 4> weights;  // Of a constant, the head, the label and the product.
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_CALIBRATION_H_
