#include "cli/common.h"

#include <unistd.h>

#include <cstdlib>

#include "base/error.h"
#include "engine/data_files.h"
#include "engine/families.h"
#include "io/output_file.h"
#include "library/parts.h"

namespace arcwise {

OptionGroup GeneralOptions() {
  return {"General",
          {{"threads", "N", "threads to use (default: all cores)"},
           {"encoding", "NAME", "encoding of the input, such as windows-1252 (default: UTF-8)"},
           {"quiet,q", "", "print no progress"},
           {"help,h", "", "show this help"}}};
}

OptionGroup TableOptions() {
  return {
      "Tables",
      {{"text-column", "NAME",
        "the column of texts, by name or number (default: text, or the only one that can be "
        "meant)"},
       {"label-column", "NAME", "the column of labels (default: label, or the only other one)"}}};
}

OptionGroup TextInputOptions() {
  return {"Texts, folders and tables",
          {{"text", "", "the input is plain text, not CoNLL"},
           {"lines", "", "it is plain text with one sentence a line"},
           {"tokens", "", "it has one sentence a line, and spaces between all words"},
           TableOptions().options.front(),
           {"id-column", "NAME",
            "the column that names each text (default: id, or else the number of the row)"}}};
}

v1::FileOptions ReadingOptionsOf(const Arguments& arguments, Console& console) {
  return {.text = arguments.Has("text") || arguments.Has("lines") || arguments.Has("tokens"),
          .encoding = arguments.Get("encoding", ""),
          .skip_invalid = arguments.Has("skip-invalid"),
          .monitor = console.Monitor(),
          .text_column = arguments.Get("text-column", ""),
          .id_column = arguments.Get("id-column", "")};
}

v1::TextMode TextModeOf(const Arguments& arguments) {
  if (arguments.Has("tokens")) return v1::TextMode::kTokens;
  return arguments.Has("lines") ? v1::TextMode::kLines : v1::TextMode::kText;
}

bool ShowsColour(const Arguments& arguments) {
  const char* no_colour = std::getenv("NO_COLOR");  // NOLINT(concurrency-mt-unsafe)
  return arguments.Get("output", "-") == "-" && isatty(STDOUT_FILENO) == 1 &&
         (no_colour == nullptr || *no_colour == '\0');
}

Option SkipInvalidOption() {
  return {"skip-invalid", "", "go on past an invalid sentence or row, and report it"};
}

Inputs InputsOf(const Arguments& arguments, std::vector<std::string> paths) {
  if (paths.empty()) paths.emplace_back("-");
  return {std::move(paths),
          arguments.Get("encoding", ""),
          arguments.Has("skip-invalid"),
          {arguments.Get("text-column", ""), arguments.Get("label-column", "")}};
}

Examples ReadTestExamples(const Task& task, const Arguments& arguments,
                          const std::vector<std::string>& paths) {
  Inputs inputs = InputsOf(arguments, paths);
  inputs.skip_invalid = false;
  ExpandFolders(inputs);
  return task.Read(inputs, Task::Answers::kOptional, {});
}

std::vector<std::filesystem::path> PathsOf(const std::vector<std::string>& names) {
  return {names.begin(), names.end()};
}

Model ModelNamed(const std::string& name) { return v1::Model::Load(name).parts().model; }

Option JsonOption() { return {"json", "", "print JSON"}; }

void Print(const Table& table, const Arguments& arguments) {
  Print(arguments.Has("json") ? table.ToJson() : table.ToText());
}

void Print(std::string_view text) { OutputFile("-").Write(text); }

OptionGroup ScoringOptions(const Task* only) {
  OptionGroup group = {"Scoring", {}};
  for (const Task* task : Tasks()) {
    if (only != nullptr && task != only) continue;
    for (const auto& [name, choices, help] : task->facts().scoring_options)
      group.options.push_back({std::string(name), std::string(choices), std::string(help)});
  }
  return group;
}

ScoringChoices ScoringChoicesOf(const Arguments& arguments, const Task& task) {
  ScoringChoices choices;
  for (const Option& option : ScoringOptions().options) {
    if (!arguments.Has(option.name)) continue;
    if (!std::ranges::contains(task.facts().scoring_options, option.name, &ScoringOption::name))
      FailUsage("--", option.name, " is not for ", task.facts().name, "; leave it out");
    const std::string& value = choices[option.name] = Join(arguments.All(option.name), "");
    if (!option.value.empty()) Setting{option.name, OneOf{option.value}}.Check(value);
  }
  return choices;
}

std::vector<std::string> Joined(std::initializer_list<std::vector<std::string>> lists) {
  std::vector<std::string> all;
  for (const std::vector<std::string>& list : lists) all.append_range(list);
  return all;
}

}  // namespace arcwise
