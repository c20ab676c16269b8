#include "cli/parser_options.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/strings.h"
#include "cli/common.h"
#include "engine/families.h"
#include "engine/label_task.h"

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
std::string DefaultsOf(std::span<const Spec> presets, const Setting& setting) {
  std::vector<std::string> values;
  for (const Spec& spec : presets) {
    const auto value = spec.values().find(setting.name);
    values.push_back(value != spec.values().end() ? value->second : "-");
  }
  if (std::equal(values.begin() + 1, values.end(), values.begin())) values.resize(1);
  return Concat(presets[0].family().name, " ", Join(values, "/"));
}

// Those of all the presets, each once.
std::vector<Setting> SettingsOf(std::span<const Spec> presets) {
  std::vector<Setting> all;
  for (const Spec& spec : presets) {
    for (const Setting& setting : spec.settings()) {
      if (!std::ranges::contains(all, setting.name, &Setting::name)) all.push_back(setting);
    }
  }
  return all;
}

Spec::Values SettingsOf(const Arguments& arguments) {
  Spec::Values values;
  for (const Option& option : SettingOptions().options) {
    if (arguments.Has(option.name)) values[option.name] = arguments.Require(option.name);
  }
  return values;
}

Option SystemOption(const std::string& name, const Task& task, bool repeats) {
  const auto is_of_kind = [&](const Spec& spec) {
    return (spec.family().task == LabelTask().facts().name) == (&task == &LabelTask());
  };
  return {name, "SPEC",
          Concat("FAMILY[:PRESET][,SETTING=VALUE]... among ",
                 Join(Presets() | std::views::filter(is_of_kind) |
                          std::views::transform(&Spec::PresetName) | std::ranges::to<std::vector>(),
                      ", "),
                 repeats ? "; repeat it for each (default: all but the slow ones)"
                         : Concat(" (default: ", task.facts().default_preset, ")")),
          repeats};
}

}  // namespace

OptionGroup SettingOptions() {
  OptionGroup group = {
      "Settings, with the defaults of each family's presets, as they are listed above", {}};
  std::map<std::string_view, std::pair<size_t, std::string>> listed;  // Place and last meaning.
  const auto have_one_family = [](const Spec& a, const Spec& b) {
    return &a.family() == &b.family();
  };
  for (const std::span<const Spec> presets : Presets() | std::views::chunk_by(have_one_family)) {
    for (const Setting& setting : SettingsOf(presets)) {
      const auto [entry, is_new] = listed.try_emplace(setting.name, group.options.size(), "");
      if (is_new) group.options.push_back({std::string(setting.name), ValueName(setting), ""});
      auto& [place, last_meaning] = entry->second;
      std::string& help = group.options[place].help;
      const std::string meaning = MeaningOf(setting);
      if (!is_new && meaning == last_meaning) {
        help.insert(help.size() - 1, "; " + DefaultsOf(presets, setting));
      } else {
        help += Concat(is_new ? "" : "\n", meaning, " (", DefaultsOf(presets, setting), ")");
      }
      last_meaning = meaning;
    }
  }
  return group;
}

Option ParserOption(bool repeats) { return SystemOption("parser,p", *Tasks().front(), repeats); }
Option ClassifierOption(bool repeats) { return SystemOption("classifier", LabelTask(), repeats); }

std::vector<std::string> SystemsOf(const Arguments& arguments) {
  return Joined({arguments.All("parser"), arguments.All("classifier")});
}

std::vector<Spec> SpecsOf(const Arguments& arguments, const std::vector<std::string>& names,
                          const Task& task) {
  return SpecsOf(names, SettingsOf(arguments), task);
}

v1::TrainOptions TrainOptionsOf(const Arguments& arguments, Console& console) {
  return {.parser = arguments.Find("parser"),
          .settings = SettingsOf(arguments),
          .dev = PathsOf(arguments.All("dev")),
          .encoding = arguments.Get("encoding", ""),
          .skip_invalid = arguments.Has("skip-invalid"),
          .monitor = console.Monitor(),
          .classifier = arguments.Find("classifier"),
          .text_column = arguments.Get("text-column", ""),
          .label_column = arguments.Get("label-column", "")};
}

}  // namespace arcwise
