#include "text/tokenizing/line_ends.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

// In characters. Text is hardly ever wrapped outside these bounds.
constexpr size_t kNarrowestWrap = 40;
constexpr size_t kWidestWrap = 160;

struct TextLine {
  size_t first;  // Its tokens.
  size_t last;
  std::string_view text;
  size_t width;
  std::string_view marker;  // Of an item or a heading, such as "-" or "2)".
};

std::string_view FirstWord(std::string_view line) {
  return line.substr(0, line.find_first_of(" \t"));
}

std::string_view MarkerOf(std::string_view line) {
  const std::string_view word = FirstWord(line);
  if (word.size() == line.size()) return "";
  const std::string_view number = word.substr(0, word.size() - 1);
  const bool is_number = (word.ends_with('.') || word.ends_with(')')) && !number.empty() &&
                         number.size() <= 2 &&
                         (std::ranges::all_of(number, absl::ascii_isdigit) ||
                          (word.ends_with(')') && number.size() == 1));
  const bool is_bullet =
      CountCharacters(word) == 1 && std::string_view("-*+•◦‣▪●·–—").contains(word);
  return is_number || is_bullet || word.find_first_not_of('#') == word.npos ? word : "";
}

std::vector<TextLine> LinesOf(std::span<const Token> tokens) {
  std::vector<TextLine> lines;
  for (size_t first = 0, i = 0; i < tokens.size(); ++i) {
    if (i + 1 < tokens.size()) {
      const std::string_view gap = tokens[i].GapBefore(tokens[i + 1]);
      if (gap.empty() || gap == " " || gap.find_first_of("\n\r") == gap.npos) continue;
    }
    const std::string_view text(tokens[first].text.data(), tokens[i].end());
    lines.emplace_back(std::exchange(first, i + 1), i, text, CountCharacters(text), MarkerOf(text));
  }
  return lines;
}

// Whether the writer broke the line at `index`, and not a program that wraps text.
bool IsBrokenEarly(std::span<const TextLine> lines, size_t index) {
  size_t widest = 0;
  for (size_t i = index - std::min<size_t>(index, 2); i < std::min(index + 3, lines.size()); ++i)
    widest = std::max(widest, lines[i].width);
  const size_t needed = lines[index].width + 1 + CountCharacters(FirstWord(lines[index + 1].text));
  return 4 * needed < 3 * widest || lines[index].width > kWidestWrap;
}

bool EndsSentence(std::span<const TextLine> lines, size_t index, bool is_in_list,
                  const TokenFeatures& features) {
  using enum TokenType;
  const TextLine& line = lines[index];
  const TextLine& next = lines[index + 1];
  const TokenType last = features.type(line.last);
  const bool is_short = line.width < kNarrowestWrap;
  if (line.marker.starts_with('#')) return true;
  if (!next.marker.empty()) return is_in_list || last == kColon || IsBrokenEarly(lines, index);

  const std::optional<Habit> ending = features.habit(line.last);
  if (last == kComma || last == kDash || last == kOpening || last == kDotted ||
      (last == kLower && ending && ending->goes_on))
    return false;
  const size_t start =
      next.first + (features.type(next.first) == kOpening && next.first < next.last ? 1 : 0);
  const TokenType first = features.type(start);
  if (first != kCapital && first != kCapitals && first != kUncased && first != kNumber &&
      first != kDotted)
    return false;
  const std::optional<Habit> habit = features.habit(start);
  return IsBrokenEarly(lines, index) ||
         (is_short && first == kCapital && habit && !habit->has_capital &&
          (habit->starts || !line.marker.empty()));
}

}  // namespace

void EndAtLines(std::span<const Token> tokens, const TokenFeatures& features,
                std::span<float> scores) {
  constexpr float kSure = 1e6;
  const std::vector<TextLine> lines = LinesOf(tokens);
  bool is_in_list = false;
  for (size_t i = 0; i < lines.size(); ++i) {
    const TextLine& line = lines[i];
    if (!line.marker.empty() && (i == 0 || scores[line.first - 1] == kSure)) {
      is_in_list = true;
      for (size_t j = line.first;
           tokens[j].text.data() < line.marker.data() + line.marker.size() && j < line.last; ++j)
        scores[j] = -kSure;
    }
    if (i + 1 < lines.size() && EndsSentence(lines, i, is_in_list, features))
      scores[line.last] = kSure;
  }
}

}  // namespace arcwise
