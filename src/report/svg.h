#ifndef ARCWISE_REPORT_SVG_H_
#define ARCWISE_REPORT_SVG_H_

#include <string>
#include <string_view>

namespace arcwise {

// An estimate, in pixels, for a sans-serif face. No font is at hand, so it errs on the wide side.
int TextWidth(std::string_view text, int font_size);

// A <text> element of a class. It escapes the text.
std::string SvgText(std::string_view kind, double x, double y, std::string_view text);

// An <svg> element of a class, around the markup of `body`.
std::string SvgElement(std::string_view kind, int width, int height, std::string_view description,
                       std::string_view style, std::string_view body);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_SVG_H_
