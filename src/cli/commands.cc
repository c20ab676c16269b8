#include <array>

#include "base/error.h"
#include "base/unicode.h"
#include "cli/command.h"

namespace arcwise {
namespace {

// Only the command that is run is made, as listing all the settings takes a while.
constexpr auto kCommands = std::to_array<std::pair<std::string_view, Command (*)()>>({
    {"train", TrainCommand},
    {"parse", ParseCommand},
    {"classify", ClassifyCommand},
    {"search", SearchCommand},
    {"get", GetCommand},
    {"run", RunCommand},
    {"eval", EvalCommand},
    {"compare", CompareCommand},
    {"bench", BenchCommand},
    {"trace", TraceCommand},
    {"draw", DrawCommand},
    {"info", InfoCommand},
});

}  // namespace

std::vector<Command> Commands() {
  std::vector<Command> commands;
  commands.reserve(kCommands.size());
  for (const auto& [name, make] : kCommands) commands.push_back(make());
  return commands;
}

Command CommandNamed(std::string_view name) {
  for (const auto& [verb, make] : kCommands) {
    if (verb == name) return make();
  }
  FailUsage("unknown command ", Quote(name), "; see arcwise --help");
}

}  // namespace arcwise
