#include <csignal>
#include <cstdlib>
#include <format>
#include <new>

#include "arcwise/command_line.h"
#include "base/error.h"
#include "base/threads.h"
#include "base/unicode.h"
#include "cli/command.h"
#include "cli/common.h"
#include "cli/completion.h"
#include "cli/manual.h"

namespace arcwise {
namespace {

std::string Overview(const std::vector<Command>& commands) {
  std::string text =
      "Usage: arcwise COMMAND [OPTION]...\n\n"
      "Train, run, score and compare parsers and text classifiers.\n\n";
  for (const Command& command : commands) {
    std::format_to(std::back_inserter(text), "  {:<10}{}\n", command.name, command.summary);
  }
  return text +
         "\nSee arcwise COMMAND --help for options and an example. arcwise --man prints a man "
         "page,\nand arcwise --completion bash|zsh|fish a script for that shell.\n";
}

void Run(std::vector<std::string> words) {
  if (words.empty()) FailUsage("found no command; see arcwise --help");
  if (words[0] == "help" && words.size() == 2) words = {words[1], "--help"};
  const std::string verb = words[0];
  words.erase(words.begin());
  if (verb == "--help" || verb == "-h" || verb == "help") return Print(Overview(Commands()));
  if (verb == "--version") return Print("arcwise " ARCWISE_VERSION "\n");
  if (verb == "--man") return Print(ManPage(Commands()));
  if (verb == "--completion") return Print(CompletionScript(Commands(), Join(words, " ")));

  const Command command = CommandNamed(verb);
  const Arguments arguments(command, words);
  if (arguments.Has("help")) return Print(command.Help());
  WithThreads(arguments.Int("threads", 0, 1, kMostThreads), [&] { command.run(arguments); });
}

}  // namespace

int v1::RunCommandLine(const std::vector<std::string>& words) {
  // A closed pipe ends the program quietly, and a file size limit is an error like a full disk.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    Run(words);
    return EXIT_SUCCESS;
  } catch (const Error& error) {
    PrintError(Concat("arcwise: ", error.what(), "\n"));
    return error.kind() == Error::Kind::kUsage ? 2 : 1;
  } catch (const std::bad_alloc&) {
    PrintError("arcwise: out of memory\n");
  } catch (const std::exception& error) {
    PrintError(Concat("arcwise: ", error.what(), "\n"));
  }
  return EXIT_FAILURE;
}

}  // namespace arcwise
