#ifndef ARCWISE_CLI_COMPLETION_H_
#define ARCWISE_CLI_COMPLETION_H_

#include <span>
#include <string>
#include <string_view>

#include "cli/command.h"

namespace arcwise {

// A script that teaches bash, zsh or fish the commands, their options and the options' values.
// Fails as bad usage for any other shell.
std::string CompletionScript(std::span<const Command> commands, std::string_view shell);

}  // namespace arcwise

#endif  // ARCWISE_CLI_COMPLETION_H_
