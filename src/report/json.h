#ifndef ARCWISE_REPORT_JSON_H_
#define ARCWISE_REPORT_JSON_H_

#include <string>

#include <nlohmann/json.hpp>

#include "report/report.h"

// The library is slow to compile, so no other header includes this one.

namespace arcwise {

using Json = nlohmann::ordered_json;

Json JsonOf(const Table::Cell& cell);
Json JsonOf(const Table& table);
Json JsonOf(const Report& report);

// Replaces ill-formed bytes, which a file name may have. An indent of -1 gives one line.
std::string Dump(const Json& json, int indent);

// One line without "<", so that no word can close the element that holds it.
std::string DumpForPage(const Json& json);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_JSON_H_
