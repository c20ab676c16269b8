#ifndef ARCWISE_COMMAND_LINE_H_
#define ARCWISE_COMMAND_LINE_H_

#include <string>
#include <vector>

#include "arcwise/export.h"

namespace arcwise::v1 {

// The whole `arcwise` program, given the words after its name. Returns the exit status. It is meant
// to be all that a process does: it uses the standard streams and sets how signals are handled.
ARCWISE_EXPORT int RunCommandLine(const std::vector<std::string>& words);

}  // namespace arcwise::v1

#endif  // ARCWISE_COMMAND_LINE_H_
