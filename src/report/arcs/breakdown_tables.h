#ifndef ARCWISE_REPORT_ARCS_BREAKDOWN_TABLES_H_
#define ARCWISE_REPORT_ARCS_BREAKDOWN_TABLES_H_

#include <span>
#include <string>
#include <vector>

#include "eval/facets.h"
#include "report/report.h"
#include "report/study.h"

namespace arcwise {

// The breakdowns that a user asked for. It lasts as long as the gold sentences.
class BreakdownTables {
 public:
  // Each name is that of a facet, the key of a comment, "confusions" or "all". Fails if the gold
  // sentences have no such comment.
  BreakdownTables(std::span<const std::string> names, std::span<const Sentence> gold,
                  const Convention& convention);

  // The study has the trees of those sentences.
  void AddTo(Report& report, const Study& study) const;

 private:
  void Add(Facet facet);

  const Convention& convention_;
  std::vector<Facet> facets_;
  bool has_confusions_ = false;
};

}  // namespace arcwise

#endif  // ARCWISE_REPORT_ARCS_BREAKDOWN_TABLES_H_
