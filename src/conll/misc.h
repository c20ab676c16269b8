#ifndef ARCWISE_CONLL_MISC_H_
#define ARCWISE_CONLL_MISC_H_

#include <optional>
#include <string_view>

#include "base/strings.h"
#include "conll/sentence.h"

namespace arcwise {

inline constexpr std::string_view kConfidenceItem = "Confidence=";

// The rest of the first item of MISC that has this start.
inline std::string_view MiscValue(const Word& word, std::string_view start) {
  for (std::string_view items = word.misc; items.size() > start.size();) {
    const std::string_view item = TakeUntil(items, '|');
    if (item.starts_with(start)) return item.substr(start.size());
  }
  return "";
}

inline bool HasSpaceAfter(const Word& word) { return MiscValue(word, "SpaceAfter=") != "No"; }

inline std::optional<double> ConfidenceOf(const Word& word) {
  const std::string_view value = MiscValue(word, kConfidenceItem);
  return value.empty() ? std::nullopt : ToNumber<double>(value);
}

}  // namespace arcwise

#endif  // ARCWISE_CONLL_MISC_H_
