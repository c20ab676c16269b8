#ifndef ARCWISE_CLI_PARSER_OPTIONS_H_
#define ARCWISE_CLI_PARSER_OPTIONS_H_

#include <string>
#include <vector>

#include "arcwise/train.h"
#include "cli/command.h"
#include "cli/console.h"
#include "model/spec.h"
#include "model/task.h"

// Options of the commands that train. They follow from the table of families.

namespace arcwise {

Option ParserOption(bool repeats);
Option ClassifierOption(bool repeats);

// The presets that those options name, or none.
std::vector<std::string> SystemsOf(const Arguments& arguments);

// An option for each setting of any parser.
OptionGroup SettingOptions();

// The checked spec of each parser that is named, with the settings that are given as options.
std::vector<Spec> SpecsOf(const Arguments& arguments, const std::vector<std::string>& names,
                          const Task& task);

// The options that `train` and `run` share. The console outlives them.
v1::TrainOptions TrainOptionsOf(const Arguments& arguments, Console& console);

}  // namespace arcwise

#endif  // ARCWISE_CLI_PARSER_OPTIONS_H_
