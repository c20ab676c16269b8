#ifndef ARCWISE_API_PARSER_SPEC_H_
#define ARCWISE_API_PARSER_SPEC_H_

#include <string>
#include <string_view>
#include <vector>

#include "model/family.h"

namespace arcwise {

// A family, one of its presets, and a value for each of that preset's settings.
class ParserSpec {
 public:
  // Reads FAMILY[:PRESET][,SETTING=VALUE]... The preset defaults to "fast". Fails as bad usage.
  explicit ParserSpec(std::string_view text = "transition");

  // The spec that a model was trained with.
  explicit ParserSpec(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  // Every FAMILY:PRESET that exists.
  static std::vector<std::string> Presets();

  const Family& family() const { return *family_; }
  const Settings& settings() const { return settings_; }

  // Fails as bad usage if the preset lacks the setting, or the value is out of range.
  void Set(std::string_view name, std::string_view value);

  // Fails if the settings do not go together, or name an unusable file.
  void Check() const;

  // Whether the parser learns to predict tags as well.
  bool LearnsTags() const { return family_->learns_tags(settings_); }

  // The files that the settings name.
  std::vector<std::string> Files() const;

  // FAMILY:PRESET, and the same followed by the settings that differ from the preset's.
  std::string Preset() const;
  std::string Name() const;

 private:
  const Family* family_;
  int preset_;
  Settings settings_;
};

// The checked spec of each parser that is named. Each of `settings` goes to every parser that has
// it, unless the parser's name sets it; some parser must have it.
std::vector<ParserSpec> SpecsOf(const std::vector<std::string>& names,
                                const Settings::Values& settings);

}  // namespace arcwise

#endif  // ARCWISE_API_PARSER_SPEC_H_
