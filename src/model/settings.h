#ifndef ARCWISE_MODEL_SETTINGS_H_
#define ARCWISE_MODEL_SETTINGS_H_

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include <set>
#include "model/archive.h"

namespace arcwise {

inline constexpr std::array<std::string_view, 3> kPresets = {"classic", "fast", "accurate"};

// The values that a setting may take.
struct Whole {
  int lowest;
  int highest;
};
struct Real {
  double lowest;
  double highest;
};
struct OneOf {
  std::string_view choices;  // As in "cube|tanh|relu".
};
struct File {
  std::string_view choices = {};  // Names that stand for something built in.
};

// One thing that users can set, as --NAME VALUE or in --parser FAMILY,NAME=VALUE.
struct Setting {
  // For each of kPresets: the default, or null if that preset lacks the setting.
  using Defaults = std::array<const char*, kPresets.size()>;

  std::string_view name;
  std::variant<Whole, Real, OneOf, File> domain;
  Defaults defaults;
  std::string_view help;

  // Whether it may change when training goes on from a model.
  bool adjustable = false;

  // For some values, the defaults that other settings take with them, as in {"sgd", "rate=0.5"}.
  std::vector<std::pair<std::string_view, std::string_view>> implies = {};

  // Fails as bad usage unless `value` is in the domain.
  void Check(std::string_view value) const;

  // Whether `value` is the path of a file to read.
  bool NamesFile(std::string_view value) const;
};

// The settings that every family has. The training loop reads the first two.
Setting EpochsSetting(Setting::Defaults defaults);
Setting PatienceSetting(Setting::Defaults defaults);
Setting SeedSetting();

// A checked value for each setting of one preset.
class Settings {
 public:
  using Values = std::map<std::string, std::string, std::less<>>;

  // The defaults of kPresets[preset].
  Settings(std::span<const Setting> declared, int preset);

  bool Has(std::string_view name) const { return values_.contains(name); }

  // Fails as bad usage if the value is out of range. The setting must exist.
  void Set(std::string_view name, std::string_view value);

  const std::string& Text(std::string_view name) const;
  int Int(std::string_view name) const;
  float Float(std::string_view name) const;
  bool IsOn(std::string_view name) const { return Text(name) == "yes"; }
  bool NamesFile(std::string_view name) const { return Declaration(name).NamesFile(Text(name)); }

  const Values& values() const { return values_; }
  const Setting& Declaration(std::string_view name) const;

  // A model records a file's name without its folder, so that its bytes do not depend on where it
  // was trained.
  void Save(ArchiveWriter& writer) const;
  void Load(const Archive& archive);

 private:
  std::span<const Setting> declared_;
  Values values_;
  std::set<std::string_view> chosen_;  // Those that were set, and take no other default.
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_SETTINGS_H_
