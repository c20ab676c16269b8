#include "cli/parser_options.h"

#include <algorithm>
#include <map>

#include "api/families.h"
#include "base/strings.h"
#include "cli/common.h"

namespace arcwise {
namespace {

std::string ValueName(const Setting& setting) {
  if (std::holds_alternative<Whole>(setting.domain)) return "N";
  if (std::holds_alternative<Real>(setting.domain)) return "X";
  return std::holds_alternative<File>(setting.domain) ? "FILE" : "NAME";
}

std::string MeaningOf(const Setting& setting) {
  const auto* one_of = std::get_if<OneOf>(&setting.domain);
  return Concat(setting.help, one_of != nullptr ? Concat(": ", one_of->choices) : "");
}

// As in "graph 5/10/10".
std::string DefaultsOf(const Family& family, const Setting& setting) {
  std::vector<std::string_view> values;
  for (const char* value : setting.defaults) values.emplace_back(value != nullptr ? value : "-");
  if (std::equal(values.begin() + 1, values.end(), values.begin())) values.resize(1);
  return Concat(family.name, " ", Join(values, "/"));
}

Settings::Values SettingsOf(const Arguments& arguments) {
  Settings::Values values;
  for (const Option& option : SettingOptions().options) {
    if (arguments.Has(option.name)) values[option.name] = arguments.Require(option.name);
  }
  return values;
}

}  // namespace

OptionGroup SettingOptions() {
  OptionGroup group = {"Parser settings, with their defaults for " + Join(kPresets, "/"), {}};
  std::map<std::string_view, std::pair<size_t, std::string>> listed;  // Place and last meaning.
  for (const Family* family : Families()) {
    for (const Setting& setting : family->settings) {
      const auto [entry, is_new] = listed.try_emplace(setting.name, group.options.size(), "");
      if (is_new) group.options.push_back({std::string(setting.name), ValueName(setting), ""});
      auto& [place, last_meaning] = entry->second;
      std::string& help = group.options[place].help;
      const std::string meaning = MeaningOf(setting);
      if (!is_new && meaning == last_meaning) {
        help.insert(help.size() - 1, "; " + DefaultsOf(*family, setting));
      } else {
        help += Concat(is_new ? "" : "\n", meaning, " (", DefaultsOf(*family, setting), ")");
      }
      last_meaning = meaning;
    }
  }
  return group;
}

Option ParserOption(bool repeats) {
  return {"parser,p", "SPEC",
          Concat("FAMILY[:PRESET][,SETTING=VALUE]... among ", Join(ParserSpec::Presets(), ", "),
                 repeats ? "; repeat it for each parser (default: every classic and fast one)"
                         : Concat(" (default: ", ParserSpec().Preset(), ")")),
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

}  // namespace arcwise
