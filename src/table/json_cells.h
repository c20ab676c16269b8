#ifndef ARCWISE_TABLE_JSON_CELLS_H_
#define ARCWISE_TABLE_JSON_CELLS_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcwise {

// The members of a JSON object that have these names, or nothing if the line is no object. One that
// is absent, null or nested is empty. A number stays as it is written, since a long id would not
// survive as a double.
std::optional<std::vector<std::string>> CellsOfJson(std::string_view line,
                                                    const std::vector<std::string>& columns);

}  // namespace arcwise

#endif  // ARCWISE_TABLE_JSON_CELLS_H_
