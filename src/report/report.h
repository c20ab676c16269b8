#ifndef ARCWISE_REPORT_REPORT_H_
#define ARCWISE_REPORT_REPORT_H_

#include <string>
#include <string_view>
#include <vector>

#include "report/table.h"

namespace arcwise {

// A leaderboard and the tables that follow it.
struct Report {
  struct Section {
    std::string key;
    std::string title;
    Table table;
  };

  Table leaderboard;
  std::vector<Section> sections = {};

  // `format` is text, markdown, csv, latex or json. JSON has the sections under "tables", by key.
  std::string Render(std::string_view format) const;
};

}  // namespace arcwise

#endif  // ARCWISE_REPORT_REPORT_H_
