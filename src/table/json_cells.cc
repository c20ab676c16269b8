#include "table/json_cells.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/strings.h"

namespace arcwise {
namespace {

class CellCollector final : public nlohmann::json::json_sax_t {
 public:
  CellCollector(const std::vector<std::string>& columns, std::vector<std::string>& cells)
      : columns_(columns), cells_(cells) {}

  bool key(std::string& name) override {
    if (depth_ == 1) column_ = std::ranges::find(columns_, name) - columns_.begin();
    return true;
  }
  bool string(std::string& text) override { return Put(std::move(text)); }
  bool number_float(double /*value*/, const std::string& text) override { return Put(text); }
  bool number_integer(int64_t value) override { return Put(Concat(value)); }
  bool number_unsigned(uint64_t value) override { return Put(Concat(value)); }
  bool boolean(bool value) override { return Put(value ? "true" : "false"); }
  bool null() override { return Put(""); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(size_t /*size*/) override { return ++depth_ > 0; }
  bool start_array(size_t /*size*/) override { return ++depth_ > 1; }
  bool end_object() override { return --depth_ >= 0; }
  bool end_array() override { return --depth_ >= 0; }
  bool parse_error(size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  bool Put(std::string text) {
    if (depth_ == 1 && column_ < cells_.size()) cells_[column_] = std::move(text);
    return depth_ > 0;
  }

  const std::vector<std::string>& columns_;
  std::vector<std::string>& cells_;
  int depth_ = 0;
  size_t column_ = 0;
};

}  // namespace

std::optional<std::vector<std::string>> CellsOfJson(std::string_view line,
                                                    const std::vector<std::string>& columns) {
  std::vector<std::string> cells(columns.size());
  CellCollector collector(columns, cells);
  return nlohmann::json::sax_parse(line, &collector) ? std::optional(std::move(cells))
                                                     : std::nullopt;
}

}  // namespace arcwise
