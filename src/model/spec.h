#ifndef ARCWISE_MODEL_SPEC_H_
#define ARCWISE_MODEL_SPEC_H_

#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/archive.h"
#include "model/family.h"

namespace arcwise {

// A family, one of its presets, and a checked value for each of that preset's settings. This is the
// last place where settings are text: the method has them as typed members.
class Spec {
 public:
  using Values = std::map<std::string, std::string, std::less<>>;

  static constexpr std::string_view kPresetKey = "parser";  // Where an archive has PresetName().
  static constexpr std::string_view kTaskKey = "task";

  Spec(const Family& family, const Preset& preset);

  void Save(ArchiveWriter& writer) const;
  void Load(const Archive& archive);

  const Family& family() const { return *family_; }
  const Preset& preset() const { return *preset_; }
  const Method& method() const { return *method_; }

  std::span<const Setting> settings() const { return settings_; }
  const Values& values() const { return values_; }

  // Fails as bad usage if the preset lacks the setting, or the value is out of range.
  void Set(std::string_view name, std::string_view value);

  // The settings whose values are not those of a spec of the same preset.
  std::vector<Setting> ChangesFrom(const Spec& other) const;

  // Fails if the settings do not go together, or name an unusable file.
  void Check() const;

  // The files that the settings name.
  std::vector<std::string> Files() const;

  // FAMILY:PRESET, and the same followed by the settings that differ from the preset's.
  std::string PresetName() const;
  std::string Name() const;

 private:
  const Setting& Find(std::string_view name) const;
  void SetImplied(std::string_view defaults);
  void MakeMethod();

  const Family* family_;
  const Preset* preset_;
  std::vector<Setting> settings_;
  Values values_;
  std::set<std::string_view> chosen_;  // Those that were set, and so take no other default.
  std::shared_ptr<const Method> method_;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_SPEC_H_
