#ifndef ARCWISE_CLI_MANUAL_H_
#define ARCWISE_CLI_MANUAL_H_

#include <span>
#include <string>

#include "cli/command.h"

namespace arcwise {

// The source of arcwise(1), in roff.
std::string ManPage(std::span<const Command> commands);

}  // namespace arcwise

#endif  // ARCWISE_CLI_MANUAL_H_
