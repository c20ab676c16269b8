#ifndef ARCWISE_TABLE_CELLS_H_
#define ARCWISE_TABLE_CELLS_H_

#include <string_view>

namespace arcwise {

std::string_view Trimmed(std::string_view cell);

// Whatever their case, their normal form and the spaces at their ends.
bool IsSameName(std::string_view cell, std::string_view name);

// Several words, or what would be that in a script with no spaces.
bool IsProse(std::string_view cell);

}  // namespace arcwise

#endif  // ARCWISE_TABLE_CELLS_H_
