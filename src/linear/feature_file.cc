#include "linear/feature_file.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

std::string Heading(const Notation& notation) { return Concat("[", notation.section, "]"); }

}  // namespace

FeatureFile::FeatureFile(std::span<const Notation* const> notations) {
  for (const Notation* notation : notations) sections_.push_back({notation, {}, {}});
}

void FeatureFile::Read(std::string_view text, std::string_view name) {
  Section* section = nullptr;
  std::set<const Section*> begun;
  const auto enter = [&](std::string_view heading, std::string_view place) {
    section = &Named(heading, place);
    if (begun.insert(section).second) *section = {section->notation, {}, {}};
  };
  for (int number = 1; !text.empty(); ++number) {
    std::string_view commented = TakeUntil(text, '\n');
    const std::string line = Join(Split(TakeUntil(commented, '#'), " \t"), "");
    if (line.empty()) continue;
    const std::string place = Concat(name, ":", number);
    if (line.starts_with('[')) {
      enter(line, place);
      continue;
    }
    if (section == nullptr) enter(Heading(*sections_[0].notation), place);
    section->templates.Add(line, *section->notation, place);
    section->text += line + "\n";
  }
  if (section == nullptr) Fail(name, ": found no templates, expected one a line");
}

FeatureFile::Section& FeatureFile::Named(std::string_view heading, std::string_view place) {
  std::vector<std::string> headings;
  for (Section& section : sections_) {
    headings.push_back(Heading(*section.notation));
    if (headings.back() == heading) return section;
  }
  Fail(place, ": found section ", Quote(heading), ", expected one of ", Join(headings, " "));
}

const FeatureFile::Section& FeatureFile::Find(const Notation& notation) const {
  return *std::find_if(sections_.begin(), sections_.end(),
                       [&](const Section& section) { return section.notation == &notation; });
}

std::string FeatureFile::Text(const Notation& notation) const {
  return Concat(Heading(notation), "\n", Find(notation).text);
}

}  // namespace arcwise
