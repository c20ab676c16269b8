#include "api/parser_spec.h"

#include <algorithm>

#include "api/families.h"
#include "base/error.h"
#include "base/unicode.h"
#include "io/input_file.h"

namespace arcwise {
namespace {

bool HasPreset(const Family& family, int preset) {
  return Settings(family.settings, preset).Has("epochs");
}

[[noreturn]] void FailUnknownParser(std::string_view text) {
  FailUsage("--parser: found ", Quote(text), ", expected one of ",
            Join(ParserSpec::Presets(), ", "));
}

const Family& FamilyOf(std::string_view text) {
  for (const Family* family : Families()) {
    if (family->name == text.substr(0, text.find_first_of(":,"))) return *family;
  }
  FailUnknownParser(text);
}

int PresetOf(std::string_view text, const Family& family) {
  const std::string_view name = text.substr(0, text.find(','));
  const std::string_view preset = name == family.name ? "fast" : name.substr(name.find(':') + 1);
  for (int i = 0; i < std::ssize(kPresets); ++i) {
    if (kPresets[i] == preset && HasPreset(family, i)) return i;
  }
  FailUnknownParser(text);
}

std::string_view KnownPreset(const Archive& archive) {
  const std::string_view preset = archive.Text("parser");
  if (!std::ranges::contains(ParserSpec::Presets(), preset)) archive.FailTooNew("parser", preset);
  return preset;
}

}  // namespace

ParserSpec::ParserSpec(std::string_view text)
    : family_(&FamilyOf(text)),
      preset_(PresetOf(text, *family_)),
      settings_(family_->settings, preset_) {
  TakeUntil(text, ',');
  for (std::string_view value : Split(text, ",")) {
    const std::string_view name = TakeUntil(value, '=');
    Set(name, value);
  }
}

ParserSpec::ParserSpec(const Archive& archive) : ParserSpec(KnownPreset(archive)) {
  settings_.Load(archive);
}

void ParserSpec::Save(ArchiveWriter& writer) const {
  writer.PutText("parser", Preset());
  settings_.Save(writer);
}

std::vector<std::string> ParserSpec::Presets() {
  std::vector<std::string> names;
  for (const Family* family : Families()) {
    for (int i = 0; i < std::ssize(kPresets); ++i) {
      if (HasPreset(*family, i)) names.push_back(Concat(family->name, ":", kPresets[i]));
    }
  }
  return names;
}

void ParserSpec::Set(std::string_view name, std::string_view value) {
  if (!settings_.Has(name)) {
    std::vector<std::string> names;
    for (const auto& setting : settings_.values()) names.push_back(setting.first);
    FailUsage(Preset(), " has no setting ", Quote(name), "; it has ", Join(names, ", "));
  }
  settings_.Set(name, value);
}

void ParserSpec::Check() const {
  for (const std::string& path : Files()) CheckReadable(path);
  family_->check(settings_);
}

std::vector<std::string> ParserSpec::Files() const {
  std::vector<std::string> paths;
  for (const auto& [name, value] : settings_.values()) {
    if (settings_.NamesFile(name)) paths.push_back(value);
  }
  return paths;
}

std::string ParserSpec::Preset() const { return Concat(family_->name, ":", kPresets[preset_]); }

std::string ParserSpec::Name() const {
  const Settings defaults(family_->settings, preset_);
  std::string text = Preset();
  for (const auto& [name, value] : settings_.values()) {
    if (value != defaults.Text(name)) text += Concat(",", name, "=", value);
  }
  return text;
}

std::vector<ParserSpec> SpecsOf(const std::vector<std::string>& names,
                                const Settings::Values& settings) {
  std::vector<ParserSpec> specs(names.begin(), names.end());
  for (const auto& [setting, value] : settings) {
    bool is_taken = false;
    for (size_t i = 0; i < specs.size(); ++i) {
      if (!specs[i].settings().Has(setting)) continue;
      is_taken = true;
      if (names[i].find(Concat(",", setting, "=")) == std::string::npos)
        specs[i].Set(setting, value);
    }
    if (!is_taken) specs.front().Set(setting, value);  // Fails, and says what there is.
  }
  for (const ParserSpec& spec : specs) spec.Check();
  return specs;
}

}  // namespace arcwise
