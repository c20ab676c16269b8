#include "model/spec.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/error.h"
#include "base/unicode.h"
#include "io/input_file.h"

namespace arcwise {
namespace {

// The pairs in "NAME=VALUE NAME=VALUE ...".
auto PairsIn(std::string_view defaults) {
  return Split(defaults, " ") | std::views::transform([](std::string_view value) {
           const std::string_view name = TakeUntil(value, '=');
           return std::pair(name, value);
         });
}

}  // namespace

Spec::Spec(const Family& family, const Preset& preset) : family_(&family), preset_(&preset) {
  for (const auto [name, value] : PairsIn(preset.defaults)) values_[std::string(name)] = value;
  MakeMethod();
  for (const auto& [name, value] : values_) Find(name).Check(value);
}

void Spec::SetImplied(std::string_view defaults) {
  for (const auto [name, value] : PairsIn(defaults)) {
    if (values_.contains(name) && !chosen_.contains(name)) values_.find(name)->second = value;
  }
}

void Spec::MakeMethod() {
  std::unique_ptr<Method> method = preset_->new_method();
  settings_.clear();
  method->Declare(SettingVisitor([&](const Setting& setting) -> std::string_view {
    settings_.push_back(setting);
    const auto value = values_.find(setting.name);
    if (value == values_.end())
      Fail(PresetName(), " has no default for its setting ", setting.name);
    return value->second;
  }));
  method_ = std::move(method);
}

const Setting& Spec::Find(std::string_view name) const {
  const auto setting = std::ranges::find(settings_, name, &Setting::name);
  if (setting != settings_.end()) return *setting;
  FailUsage(PresetName(), " has no setting ", Quote(name), "; it has ",
            Join(values_ | std::views::keys, ", "));
}

void Spec::Set(std::string_view name, std::string_view value) {
  const Setting& setting = Find(name);
  setting.Check(value);
  chosen_.insert(setting.name);
  if (std::exchange(values_.find(name)->second, value) == value) return;
  for (const auto& [cause, defaults] : setting.implies) {
    if (cause == value) SetImplied(defaults);
  }
  MakeMethod();
}

void Spec::Save(ArchiveWriter& writer) const {
  writer.PutText(kPresetKey, PresetName());
  writer.PutText(kTaskKey, family_->task);
  std::vector<std::string> lines;
  for (const auto& [name, value] : values_)
    lines.push_back(Concat(name, "=", Find(name).Recorded(value)));
  writer.PutStrings("settings", lines);
}

void Spec::Load(const Archive& archive) {
  for (const std::string& line : archive.Strings("settings")) {
    std::string_view value = line;
    const std::string name(TakeUntil(value, '='));
    try {
      Find(name).Check(value);
    } catch (const Error&) {
      archive.FailTooNew("setting", line);
    }
    values_[name] = value;
  }
  chosen_.clear();
  MakeMethod();
}

std::vector<Setting> Spec::ChangesFrom(const Spec& other) const {
  std::vector<Setting> changes;
  for (const auto& [name, value] : values_) {
    if (value != other.values_.at(name)) changes.push_back(Find(name));
  }
  return changes;
}

void Spec::Check() const {
  for (const std::string& path : Files()) CheckReadable(path);
  method_->Check();
}

std::vector<std::string> Spec::Files() const {
  std::vector<std::string> paths;
  for (const auto& [name, value] : values_) {
    if (Find(name).NamesFile(value)) paths.push_back(value);
  }
  return paths;
}

std::string Spec::PresetName() const { return Concat(family_->name, ":", preset_->name); }

std::string Spec::Name() const {
  std::string text = PresetName();
  for (const Setting& setting : ChangesFrom(Spec(*family_, *preset_)))
    text += Concat(",", setting.name, "=", values_.find(setting.name)->second);
  return text;
}

}  // namespace arcwise
