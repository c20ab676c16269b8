#include "cli/command.h"

namespace arcwise {

std::vector<Command> Commands() {
  return {TrainCommand(), ParseCommand(), RunCommand(),  EvalCommand(), CompareCommand(),
          BenchCommand(), TraceCommand(), DrawCommand(), InfoCommand()};
}

}  // namespace arcwise
