#ifndef ARCWISE_CLI_COMMON_H_
#define ARCWISE_CLI_COMMON_H_

#include <filesystem>
#include <string>
#include <vector>

#include "api/training.h"
#include "cli/command.h"
#include "cli/console.h"
#include "conll/reader.h"
#include "report/table.h"

// Options that several commands have, each with the function that reads it.

namespace arcwise {

// --threads, --encoding, --quiet and --help.
OptionGroup GeneralOptions();

// The paths with the encoding and --skip-invalid. No path means standard input.
Option SkipInvalidOption();
Inputs InputsOf(const Arguments& arguments, std::vector<std::string> paths);

// Reads trees, and reports any that were skipped. No path gives no trees.
std::vector<Sentence> ReadTrees(const Arguments& arguments, const std::vector<std::string>& paths,
                                Console& console);

// The sentences of test files, with or without trees. Fails if there are none.
std::vector<Sentence> ReadTestSentences(const Arguments& arguments,
                                        const std::vector<std::string>& paths);

std::vector<std::filesystem::path> PathsOf(const std::vector<std::string>& names);

// Loads a file or, where there is no file of that name, "english": the built-in model.
Model LoadModel(const std::string& name);

// Prints to standard output.
Option JsonOption();
void Print(const Table& table, const Arguments& arguments);
void Print(std::string_view text);

OptionGroup ScoringOptions();
Convention ConventionOf(const Arguments& arguments);

// All of several lists, in order.
std::vector<std::string> Joined(std::initializer_list<std::vector<std::string>> lists);

}  // namespace arcwise

#endif  // ARCWISE_CLI_COMMON_H_
