#include "cli/common.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "api/families.h"
#include "base/error.h"
#include "io/output_file.h"
#include "public/narration.h"
#include "public/parts.h"

namespace arcwise {
namespace {

std::string ValueName(const Setting& setting) {
  if (std::holds_alternative<Whole>(setting.domain)) return "N";
  if (std::holds_alternative<Real>(setting.domain)) return "X";
  return std::holds_alternative<File>(setting.domain) ? "FILE" : "NAME";
}

// As in "graph 5/10/10".
std::string DefaultsOf(const Family& family, const Setting& setting) {
  std::vector<std::string_view> values;
  for (const char* value : setting.defaults) values.emplace_back(value != nullptr ? value : "-");
  if (std::equal(values.begin() + 1, values.end(), values.begin())) values.resize(1);
  return Concat(family.name, " ", Join(values, "/"));
}

}  // namespace

OptionGroup GeneralOptions() {
  return {"General",
          {{"threads", "N", "threads to use (default: all cores)"},
           {"encoding", "NAME", "encoding of the input, such as latin1 (default: UTF-8)"},
           {"quiet,q", "", "print no progress"},
           {"help,h", "", "show this help"}}};
}

Option SkipInvalidOption() {
  return {"skip-invalid", "", "go on past an invalid sentence, and report it"};
}

Inputs InputsOf(const Arguments& arguments, std::vector<std::string> paths) {
  if (paths.empty()) paths.emplace_back("-");
  return {std::move(paths), arguments.Get("encoding", ""), arguments.Has("skip-invalid")};
}

std::vector<Sentence> ReadTrees(const Arguments& arguments, const std::vector<std::string>& paths,
                                Console& console) {
  if (paths.empty()) return {};
  return ReadTrees(InputsOf(arguments, paths), console.Monitor());
}

std::vector<std::filesystem::path> PathsOf(const std::vector<std::string>& names) {
  return {names.begin(), names.end()};
}

Model LoadModel(const std::string& name) { return v1::Model::Load(name).parts().model; }

Option JsonOption() { return {"json", "", "print JSON"}; }

void Print(const Table& table, const Arguments& arguments) {
  Print(arguments.Has("json") ? table.ToJson() : table.ToText());
}

void Print(std::string_view text) { OutputFile("-").Write(text); }

OptionGroup ScoringOptions() {
  return {"Scoring",
          {{"full-labels", "", "compare whole labels, with their subtypes after the colon"},
           {"no-punct", "form|tag",
            "leave out punctuation: by form, as CoNLL-X, or by gold tag, as Chen & Manning"}}};
}

Convention ConventionOf(const Arguments& arguments) {
  Convention convention = {.full_labels = arguments.Has("full-labels")};
  if (arguments.Has("no-punct")) {
    const std::string way = arguments.Require("no-punct");
    Setting{"no-punct", OneOf{"form|tag"}, {}, ""}.Check(way);
    convention.punctuation = way == "form" ? Convention::Punctuation::kSkippedByForm
                                           : Convention::Punctuation::kSkippedByTag;
  }
  return convention;
}

OptionGroup SettingOptions() {
  OptionGroup group = {"Parser settings, with their defaults for classic/fast/accurate", {}};
  std::map<std::string_view, std::pair<size_t, std::string_view>> listed;  // Place and last help.
  for (const Family* family : Families()) {
    for (const Setting& setting : family->settings) {
      const auto [entry, is_new] = listed.try_emplace(setting.name, group.options.size(), "");
      if (is_new) group.options.push_back({std::string(setting.name), ValueName(setting), ""});
      auto& [place, last_help] = entry->second;
      std::string& help = group.options[place].help;
      if (last_help == setting.help) {
        help.insert(help.size() - 1, "; " + DefaultsOf(*family, setting));
        continue;
      }
      last_help = setting.help;
      help += Concat(is_new ? "" : "\n", setting.help);
      if (const auto* one_of = std::get_if<OneOf>(&setting.domain))
        help += Concat(": ", one_of->choices);
      help += Concat(" (", DefaultsOf(*family, setting), ")");
    }
  }
  return group;
}

Settings::Values SettingsOf(const Arguments& arguments) {
  Settings::Values values;
  for (const Option& option : SettingOptions().options) {
    if (arguments.Has(option.name)) values[option.name] = arguments.Require(option.name);
  }
  return values;
}

Option ParserOption(bool repeats) {
  return {"parser,p", "SPEC",
          Concat("FAMILY[:PRESET][,SETTING=VALUE]... among ", Join(ParserSpec::Presets(), ", "),
                 repeats ? "; repeat it for each parser (default: every classic and fast one)"
                         : " (default: transition:fast)"),
          repeats};
}

std::vector<ParserSpec> SpecsOf(const Arguments& arguments, const std::vector<std::string>& names) {
  return SpecsOf(names, SettingsOf(arguments));
}

v1::TrainOptions TrainOptionsOf(const Arguments& arguments, Console& console) {
  return {.parser = arguments.Find("parser"),
          .settings = SettingsOf(arguments),
          .dev = PathsOf(arguments.All("dev")),
          .encoding = arguments.Get("encoding", ""),
          .skip_invalid = arguments.Has("skip-invalid"),
          .monitor = console.Monitor()};
}

std::vector<std::string> Joined(std::initializer_list<std::vector<std::string>> lists) {
  std::vector<std::string> all;
  for (const std::vector<std::string>& list : lists)
    all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace arcwise
