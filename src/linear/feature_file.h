#ifndef ARCWISE_LINEAR_FEATURE_FILE_H_
#define ARCWISE_LINEAR_FEATURE_FILE_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "linear/items.h"
#include "linear/templates.h"

namespace arcwise {

// The templates of a parser: one a line, in a [section] for each of its classifiers.
class FeatureFile {
 public:
  // Starts with every section empty. The notations outlive this object.
  explicit FeatureFile(std::span<const Notation* const> notations);

  // Replaces each section that `text` has. Lines before any heading belong to the first section.
  // Fails with the line and the cause; `name` is for those messages.
  void Read(std::string_view text, std::string_view name);

  const Templates& operator[](const Notation& notation) const { return Find(notation).templates; }

  // One section, heading and all, as Read() takes it.
  std::string Text(const Notation& notation) const;

 private:
  struct Section {
    const Notation* notation;
    std::string text;
    Templates templates;
  };

  const Section& Find(const Notation& notation) const;
  Section& Named(std::string_view heading, std::string_view place);

  std::vector<Section> sections_;
};

}  // namespace arcwise

#endif  // ARCWISE_LINEAR_FEATURE_FILE_H_
