#ifndef ARCWISE_CLI_COMMON_H_
#define ARCWISE_CLI_COMMON_H_

#include <filesystem>
#include <string>
#include <vector>

#include "arcwise/model.h"
#include "cli/command.h"
#include "cli/console.h"
#include "model/task.h"
#include "report/table.h"

// Options that several commands have, each with the function that reads it.

namespace arcwise {

// --threads, --encoding, --quiet and --help.
OptionGroup GeneralOptions();

// --text-column and --label-column.
OptionGroup TableOptions();

// How texts and tables are read for parsing.
OptionGroup TextInputOptions();
v1::FileOptions ReadingOptionsOf(const Arguments& arguments, Console& console);
v1::TextMode TextModeOf(const Arguments& arguments);

// Whether the output is a terminal, and NO_COLOR is not set.
bool ShowsColour(const Arguments& arguments);

// The paths with the encoding, the columns and --skip-invalid. No path means standard input.
Option SkipInvalidOption();
Inputs InputsOf(const Arguments& arguments, std::vector<std::string> paths);

// The examples of test files, with or without answers. Each must be answered, so none is skipped.
Examples ReadTestExamples(const Task& task, const Arguments& arguments,
                          const std::vector<std::string>& paths);

std::vector<std::filesystem::path> PathsOf(const std::vector<std::string>& names);

// Loads a file or, where there is no file of that name, a built-in model such as "english".
Model ModelNamed(const std::string& name);

// Prints to standard output.
Option JsonOption();
void Print(const Table& table, const Arguments& arguments);
void Print(std::string_view text);

// Those of one task, or of all. Reading them fails as bad usage if one of another task is given.
OptionGroup ScoringOptions(const Task* only = nullptr);
ScoringChoices ScoringChoicesOf(const Arguments& arguments, const Task& task);

// All of several lists, in order.
std::vector<std::string> Joined(std::initializer_list<std::vector<std::string>> lists);

}  // namespace arcwise

#endif  // ARCWISE_CLI_COMMON_H_
