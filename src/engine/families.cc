#include "engine/families.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/error.h"
#include "base/unicode.h"
#include "classifier/family.h"
#include "dependency/parser_method.h"
#include "engine/data_files.h"
#include "engine/label_task.h"
#include "engine/tree_task.h"
#include "grammar/family.h"
#include "graph/family.h"
#include "neural/family.h"
#include "seq2seq/family.h"
#include "transition/family.h"

namespace arcwise {
namespace {

// A family of dependency parsers, for phrases. The presets that are named take some other defaults.
const Family* ForPhrases(Family family,
                         const std::map<std::string_view, std::string_view>& changes) {
  family.task = kPhraseTask;
  for (Preset& preset : family.presets) {
    if (changes.contains(preset.name)) preset.defaults += Concat(" ", changes.at(preset.name));
  }
  return new Family(std::move(family));
}

struct Tables {
  std::vector<const Task*> tasks = {&DependencyTask(), &PhraseTask(), &LabelTask()};
  std::vector<const Family*> families = {
      &GraphFamily(),
      &TransitionFamily(),
      &NeuralFamily(),
      ForPhrases(GraphFamily(), {{"classic", "labels=yes"}}),
      ForPhrases(TransitionFamily(), {{"classic", "labels=yes"}}),
      ForPhrases(NeuralFamily(),
                 {{"accurate",
                   "decoder=eisner epochs=24 consistency=0 hidden=192 dropout=0.4 untagged=0.9"},
                  {"pretrained", "decoder=eisner"}}),
      &Seq2SeqFamily(),
      &GrammarFamily(),
      &LinearFamily(),
      &DenseFamily(),
      &RecurrentFamily(),
      &PretrainedFamily(),
  };
};

Tables& TheTables() {
  static auto& tables = *new Tables();
  return tables;
}

std::string NamesOf(std::span<const Spec> specs) {
  return Join(specs | std::views::transform(&Spec::PresetName), ", ");
}

// From FAMILY or FAMILY:PRESET.
std::optional<Spec> FindPreset(std::string_view name, std::string_view task = "") {
  for (const Family* family : Families()) {
    if (!task.empty() && family->task != task) continue;
    for (const Preset& preset : family->presets) {
      const bool is_default = name == family->name && preset.name == family->default_preset;
      if (is_default || name == Concat(family->name, ":", preset.name))
        return Spec(*family, preset);
    }
  }
  return std::nullopt;
}

}  // namespace

std::span<const Task* const> Tasks() { return TheTables().tasks; }
std::span<const Family* const> Families() { return TheTables().families; }
void Register(const Task& task) { TheTables().tasks.push_back(&task); }
void Register(const Family& family) { TheTables().families.push_back(&family); }

const Task& TaskOf(Inputs& inputs) {
  ExpandFolders(inputs);
  if (!inputs.columns.text.empty() || !inputs.columns.label.empty()) return LabelTask();
  const std::string_view start = inputs.Peek();
  for (const Task* task : Tasks() | std::views::reverse) {
    if (task->Recognizes(start)) return *task;
  }
  return IsNamedAsTable(inputs.paths[0]) ? LabelTask() : *Tasks().front();
}

const Task& TaskOf(const Model& model) {
  return **std::ranges::find(Tasks(), model.spec().family().task,
                             [](const Task* task) { return task->facts().name; });
}

std::vector<Spec> Presets(const Task* task) {
  std::vector<Spec> specs;
  for (const Family* family : Families()) {
    const auto is_namesake = [&](const Spec& spec) { return spec.family().name == family->name; };
    if (task != nullptr ? family->task != task->facts().name
                        : std::ranges::any_of(specs, is_namesake))
      continue;
    for (const Preset& preset : family->presets) specs.emplace_back(*family, preset);
  }
  return specs;
}

Spec SpecNamed(std::string_view text, const Task* task) {
  const std::string_view name = TakeUntil(text, ',');
  std::optional<Spec> spec = FindPreset(name, task != nullptr ? task->facts().name : "");
  if (const std::optional<Spec> other = spec ? std::nullopt : FindPreset(name))
    CheckFits(*other, *task);
  if (!spec)
    FailUsage(task == &LabelTask() ? "--classifier" : "--parser", ": found ", Quote(name),
              ", expected one of ", NamesOf(Presets(task)));
  for (std::string_view value : Split(text, ",")) {
    const std::string_view setting = TakeUntil(value, '=');
    spec->Set(setting, value);
  }
  return *spec;
}

std::vector<Spec> SpecsOf(const std::vector<std::string>& names, const Spec::Values& settings,
                          const Task& task) {
  auto specs = names | std::views::transform(std::bind_back(SpecNamed, &task)) |
               std::ranges::to<std::vector>();
  for (const auto& [setting, value] : settings) {
    bool is_taken = false;
    for (auto [name, spec] : std::views::zip(names, specs)) {
      if (!spec.values().contains(setting)) continue;
      is_taken = true;
      if (!name.contains(Concat(",", setting, "="))) spec.Set(setting, value);
    }
    if (!is_taken) specs.front().Set(setting, value);  // Fails, and says what there is.
  }
  for (const Spec& spec : specs) spec.Check();
  return specs;
}

void CheckFits(const Spec& spec, const Task& task) {
  if (spec.family().task == task.facts().name) return;
  FailUsage(spec.PresetName(), " learns ", spec.family().task, ", and the data is ",
            task.facts().name, "; for those, choose among ", NamesOf(Presets(&task)));
}

Model LoadModel(Archive archive) {
  const std::string_view name = archive.Text(Spec::kPresetKey);
  std::optional<Spec> spec = FindPreset(
      name, archive.Has(Spec::kTaskKey) ? archive.Text(Spec::kTaskKey) : kDependencyTask);
  if (!spec) archive.FailTooNew("preset", name);
  return {std::move(archive), std::move(*spec)};
}

}  // namespace arcwise
