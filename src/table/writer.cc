#include "table/writer.h"

#include <algorithm>
#include <format>
#include <iterator>
#include <ranges>

#include "base/strings.h"
#include "nlohmann/json.hpp"
#include "table/csv.h"

namespace arcwise {
namespace {

std::string JsonText(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool HasAnyKey(std::string_view row, const std::vector<std::string>& keys) {
  if (std::ranges::none_of(keys, [&](const std::string& key) { return row.contains(key); }))
    return false;
  const auto object = nlohmann::json::parse(row, nullptr, false);
  return std::ranges::any_of(keys, [&](const std::string& key) { return object.contains(key); });
}

void MarkAsNew(std::vector<std::string>& names) {
  for (std::string& name : names) name.insert(0, kNewColumnMark);
}

}  // namespace

TableWriter::TableWriter(const TableLayout& layout, int top) : layout_(layout) {
  for (int rank = 1; rank <= top; ++rank) {
    for (const char* name : {"predicted", "probability"})
      names_.push_back(rank == 1 ? name : Concat(name, "_", rank));
  }
  while (std::ranges::find_first_of(names_, layout.columns) != names_.end()) MarkAsNew(names_);
}

std::string TableWriter::Head() const {
  const std::string delimiter(1, layout_.delimiter);
  return layout_.head.empty() ? "" : Concat(layout_.head, delimiter, Join(names_, delimiter));
}

void TableWriter::Append(const TableRow& row, std::span<const Prediction> predictions,
                         std::string& text) const {
  if (row.cells.empty()) {
    text += row.written;
    return;
  }
  const std::string_view written = row.written;
  if (layout_.kind == TableLayout::Kind::kDelimited) {
    // Blank cells past the last column go, and missing ones come, so that the new ones line up.
    const auto spare = std::ssize(row.cells) - std::ssize(layout_.columns);
    size_t end = written.size();
    for (ptrdiff_t i = 0; i < spare; ++i) end = written.rfind(layout_.delimiter, end - 1);
    text.append(written.substr(0, end)).append(std::max<ptrdiff_t>(-spare, 0), layout_.delimiter);
    for (const auto& [label, probability] : predictions)
      std::format_to(std::back_inserter(text), "{0}{1}{0}{2:.4f}", layout_.delimiter,
                     CsvCell(label), probability);
    return;
  }
  text += layout_.kind == TableLayout::Kind::kJsonLines
              ? std::string(written.substr(0, written.rfind('}')))
              : Concat(written.substr(0, LineBreakSize(written)), "{\"label\":", JsonText(row[0]),
                       ",\"text\":", JsonText(row[1]));

  // A row may have keys that the first rows lacked.
  std::vector<std::string> names = names_;
  while (HasAnyKey(written, names)) MarkAsNew(names);
  for (auto name = names.begin(); const auto& [label, probability] : predictions) {
    text += std::format(R"({}"{}":{},"{}":{:.4f})", Trimmed(text).ends_with('{') ? "" : ",",
                        name[0], JsonText(label), name[1], probability);
    name += 2;
  }
  text += '}';
}

}  // namespace arcwise
