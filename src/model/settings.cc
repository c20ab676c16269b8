#include "model/settings.h"

#include <algorithm>
#include <filesystem>
#include <limits>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

bool IsAmong(std::string_view value, std::string_view choices) {
  const std::vector<std::string_view> names = Split(choices, "|");
  return std::find(names.begin(), names.end(), value) != names.end();
}

template <typename Number>
bool IsWithin(std::string_view value, Number lowest, Number highest) {
  const std::optional<Number> number = ToNumber<Number>(value);
  return number && lowest <= *number && *number <= highest;
}

}  // namespace

void Setting::Check(std::string_view value) const {
  std::string expected;
  if (const auto* whole = std::get_if<Whole>(&domain)) {
    if (IsWithin(value, whole->lowest, whole->highest)) return;
    expected = Concat("a whole number from ", whole->lowest, " to ", whole->highest);
  } else if (const auto* real = std::get_if<Real>(&domain)) {
    if (IsWithin(value, real->lowest, real->highest)) return;
    expected = Concat("a number from ", real->lowest, " to ", real->highest);
  } else if (const auto* one_of = std::get_if<OneOf>(&domain)) {
    if (IsAmong(value, one_of->choices)) return;
    expected = Concat("one of ", Join(Split(one_of->choices, "|"), ", "));
  } else {
    if (!value.empty()) return;
    expected = "the name of a file";
  }
  FailUsage("--", name, ": found ", Quote(value), ", expected ", expected);
}

bool Setting::NamesFile(std::string_view value) const {
  const auto* file = std::get_if<File>(&domain);
  return file != nullptr && !IsAmong(value, file->choices);
}

Setting EpochsSetting(Setting::Defaults defaults) {
  return {"epochs", Whole{1, 100000}, defaults, "passes over the training data", true};
}

Setting PatienceSetting(Setting::Defaults defaults) {
  return {"patience", Whole{0, 100000}, defaults,
          "with --dev, keep the best epoch and stop after this many without a gain; 0 runs all "
          "epochs and keeps the last",
          true};
}

Setting SeedSetting() {
  return {"seed",
          Whole{0, std::numeric_limits<int>::max()},
          {"1", "1", "1"},
          "seed of all randomness in training",
          true};
}

Settings::Settings(std::span<const Setting> declared, int preset) : declared_(declared) {
  for (const Setting& setting : declared) {
    if (const char* value = setting.defaults.at(preset)) values_.emplace(setting.name, value);
  }
}

const Setting& Settings::Declaration(std::string_view name) const {
  for (const Setting& setting : declared_) {
    if (setting.name == name && Has(name)) return setting;
  }
  FailUsage("this parser has no setting ", Quote(name));
}

void Settings::Set(std::string_view name, std::string_view value) {
  const Setting& setting = Declaration(name);
  setting.Check(value);
  chosen_.insert(setting.name);
  if (std::exchange(values_.find(name)->second, value) == value) return;
  for (const auto& [cause, defaults] : setting.implies) {
    for (std::string_view implied : Split(cause == value ? defaults : "", " ")) {
      const std::string_view other = TakeUntil(implied, '=');
      if (!chosen_.contains(other)) values_.find(other)->second = implied;
    }
  }
}

const std::string& Settings::Text(std::string_view name) const {
  return values_.find(Declaration(name).name)->second;
}

int Settings::Int(std::string_view name) const { return ToNumber<int>(Text(name)).value_or(0); }

float Settings::Float(std::string_view name) const {
  return static_cast<float>(ToNumber<double>(Text(name)).value_or(0));
}

void Settings::Save(ArchiveWriter& writer) const {
  std::vector<std::string> lines;
  for (const auto& [name, value] : values_) {
    const std::filesystem::path path = value;
    lines.push_back(Concat(name, "=", NamesFile(name) ? path.filename().string() : value));
  }
  writer.PutStrings("settings", lines);
}

void Settings::Load(const Archive& archive) {
  for (const std::string& line : archive.Strings("settings")) {
    std::string_view value = line;
    const std::string_view name = TakeUntil(value, '=');
    try {
      Set(name, value);
    } catch (const Error&) {
      archive.FailTooNew("setting", line);
    }
  }
  chosen_.clear();
}

}  // namespace arcwise
