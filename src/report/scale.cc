#include "report/scale.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"

namespace arcwise {
namespace {

// As in 500, 20k or 1M.
std::string Abbreviate(double value) {
  if (value >= 1e6) return Concat(value / 1e6, "M");
  return value >= 1e3 ? Concat(value / 1e3, "k") : Concat(value);
}

// The least of 1, 2 or 5 times a power of ten that is at least `step`.
double RoundStep(double step) {
  const double power = std::pow(10, std::floor(std::log10(step)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= step) return factor * power;
  }
  return 10 * power;
}

}  // namespace

Scale::Scale(Kind kind, const std::vector<double>& values, double first_pixel, double last_pixel)
    : kind_(kind),
      low_(Warp(std::ranges::min(values))),
      high_(Warp(std::ranges::max(values))),
      first_pixel_(first_pixel),
      last_pixel_(last_pixel) {
  // A span of 1 holds a tick of any kind.
  const double margin = std::max(0.06 * (high_ - low_), (1 - (high_ - low_)) / 2);
  low_ -= margin;
  high_ += margin;
}

double Scale::Warp(double value) const {
  return kind_ == Kind::kLogarithmic ? std::log10(value) : value;
}

double Scale::operator()(double value) const {
  return std::lerp(first_pixel_, last_pixel_, (Warp(value) - low_) / (high_ - low_));
}

std::vector<Scale::Tick> Scale::Ticks() const {
  std::vector<Tick> ticks;
  const auto offer = [&](double value) {
    if (low_ <= Warp(value) && Warp(value) <= high_)
      ticks.push_back({(*this)(value), Abbreviate(value)});
  };
  if (kind_ == Kind::kLogarithmic) {
    for (int power = 0; power <= high_; ++power) {
      for (const int factor : {1, 2, 5}) {
        if (factor == 1 || high_ - low_ < 3.5) offer(factor * std::pow(10, power));
      }
    }
  } else {
    const double step = std::max(RoundStep((high_ - low_) / 8), kind_ == Kind::kWhole ? 1.0 : 0.0);
    for (int i = static_cast<int>(std::max(0.0, low_ / step)); i * step <= high_; ++i)
      offer(i * step);
  }
  return ticks;
}

}  // namespace arcwise
