#ifndef ARCWISE_REPORT_SCALE_H_
#define ARCWISE_REPORT_SCALE_H_

#include <string>
#include <vector>

namespace arcwise {

// Maps the values on one axis of a chart to pixels, with ticks at round numbers.
class Scale {
 public:
  enum class Kind { kLinear, kWhole, kLogarithmic };

  struct Tick {
    double pixel;
    std::string label;
  };

  // Leaves a margin around the values, of which there is at least one.
  Scale(Kind kind, const std::vector<double>& values, double first_pixel, double last_pixel);

  double operator()(double value) const;
  std::vector<Tick> Ticks() const;

 private:
  double Warp(double value) const;

  Kind kind_;
  double low_;  // Warped.
  double high_;
  double first_pixel_;
  double last_pixel_;
};

}  // namespace arcwise

#endif  // ARCWISE_REPORT_SCALE_H_
