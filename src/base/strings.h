#ifndef ARCWISE_BASE_STRINGS_H_
#define ARCWISE_BASE_STRINGS_H_

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"

namespace arcwise {

// Some builds of abseil have a string_view of their own, which the standard one does not become.
inline absl::string_view ToAbsl(std::string_view text) { return {text.data(), text.size()}; }

// Joins text and numbers.
template <typename... Parts>
std::string Concat(const Parts&... parts) {
  const auto adapt = []<typename Part>(const Part& part) -> decltype(auto) {
    if constexpr (std::is_convertible_v<Part, std::string_view>) {
      return ToAbsl(part);
    } else {
      return part;
    }
  };
  return absl::StrCat(adapt(parts)...);
}

template <typename Range>
std::string Join(const Range& parts, std::string_view separator) {
  std::string joined;
  std::string_view before;
  for (const auto& part : parts) {
    joined.append(before).append(part);
    before = separator;
  }
  return joined;
}

// Removes and returns the start of `text` up to the first `separator`, which is dropped.
inline std::string_view TakeUntil(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

// The non-empty pieces of `text` between any of the characters in `separators`.
inline std::vector<std::string_view> Split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const size_t end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

// The number that the whole of `text` spells, in any locale.
template <typename Number>
std::optional<Number> ToNumber(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace arcwise

#endif  // ARCWISE_BASE_STRINGS_H_
