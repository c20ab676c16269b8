#include "report/svg.h"

#include <format>
#include "absl/strings/ascii.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "report/escape.h"

namespace arcwise {

int TextWidth(std::string_view text, int font_size) {
  double ems = 0;
  for (size_t start = 0, end = 0; start < text.size(); start = end) {
    const int32_t character = ReadCharacter(text, end);
    const auto is_among = [&](std::string_view set) { return set.find(text[start]) != set.npos; };
    if (character >= 0x80) {
      const int cells = DisplayWidth(text.substr(start, end - start));
      ems += cells == 2 ? 1.1 : 0.75 * cells;
    } else if (is_among("mwMW@%")) {
      ems += 0.95;
    } else if (is_among("fijlrtI.,:;!'/- ")) {
      ems += 0.36;
    } else {
      ems += absl::ascii_isupper(character) ? 0.74 : 0.6;
    }
  }
  return static_cast<int>(ems * font_size);
}

std::string SvgText(std::string_view kind, double x, double y, std::string_view text) {
  if (text.empty()) return "";
  return std::format("<text class=\"{}\" x=\"{:.0f}\" y=\"{:.0f}\">{}</text>\n", kind, x, y,
                     EscapeXml(text));
}

std::string SvgElement(std::string_view kind, int width, int height, std::string_view description,
                       std::string_view style, std::string_view body) {
  return Concat(R"(<svg xmlns="http://www.w3.org/2000/svg" class=")", kind, R"(" width=")", width,
                R"(" height=")", height, R"(" viewBox="0 0 )", width, " ", height,
                R"(" role="img" aria-label=")", EscapeXml(description), "\">\n<style>\n", style,
                "</style>\n", R"(<rect class="paper" width="100%" height="100%"/>)", "\n", body,
                "</svg>\n");
}

}  // namespace arcwise
