#ifndef ARCWISE_BASE_PRINTABLE_H_
#define ARCWISE_BASE_PRINTABLE_H_

#include <string>
#include <string_view>

namespace arcwise {

// `text` with a space for all that could break a line, drive a terminal or reverse its neighbours,
// and for ill-formed bytes.
std::string Printable(std::string_view text);

}  // namespace arcwise

#endif  // ARCWISE_BASE_PRINTABLE_H_
