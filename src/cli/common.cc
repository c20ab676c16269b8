#include "cli/common.h"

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

OptionGroup ScoringOptions() {
  OptionGroup group = {"Scoring", {}};
  for (const Task* task : Tasks()) {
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
