#ifndef ARCWISE_REPORT_CHART_H_
#define ARCWISE_REPORT_CHART_H_

#include <optional>
#include <string>
#include <vector>

#include "eval/bootstrap.h"
#include "report/scale.h"

namespace arcwise {

// A plot of systems. Those whose names agree up to a colon share a colour and a shape.
struct Chart {
  struct Point {
    double x;
    double y;
    std::optional<Interval> range = {};  // Of y.
  };

  struct Series {
    std::string name;
    std::vector<Point> points;  // At least one, from left to right.
  };

  std::string x_title;
  Scale::Kind x_kind;
  std::string y_title;
  std::vector<Series> series = {};  // At least one.

  // Systems that only other charts of the page show. No series takes their colours.
  std::vector<std::string> absent = {};
};

// An <svg> element with the name of each series beside its one point.
std::string DrawScatter(const Chart& chart);

// An <svg> element with a line for each series, and a key in the order in which they end.
std::string DrawCurves(const Chart& chart);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_CHART_H_
