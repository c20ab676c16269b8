#ifndef ARCWISE_TABLE_DELIMITED_LAYOUT_H_
#define ARCWISE_TABLE_DELIMITED_LAYOUT_H_

#include <string_view>

#include "table/layout.h"

namespace arcwise {

// Finds the delimiter and the header of CSV or TSV, for TableLayout::Of().
TableLayout DelimitedLayoutOf(std::string_view start, const ColumnNames& names);

}  // namespace arcwise

#endif  // ARCWISE_TABLE_DELIMITED_LAYOUT_H_
