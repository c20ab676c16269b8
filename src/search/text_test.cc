#include "search/text_test.h"

#include <re2/re2.h>

#include <algorithm>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise::search {

struct TextTest::Compiled {
  Compiled(const std::string& expression, Extent extent)
      : regex(expression, RE2::Quiet),
        anchor(extent == Extent::kWhole ? RE2::ANCHOR_BOTH : RE2::UNANCHORED) {}

  RE2 regex;
  RE2::Anchor anchor;
};

TextTest TextTest::Literal(std::string_view text) {
  TextTest test;
  test.kind_ = Kind::kLiteral;
  test.is_literal_ = true;
  test.literal_ = ToCanonical(text);
  return test;
}

TextTest TextTest::Regex(std::string_view expression, Extent extent) {
  TextTest test;
  test.kind_ = Kind::kRegex;
  test.is_literal_ = expression.find_first_of(".*+?[{\\") == expression.npos;
  test.regex_ = std::make_shared<const Compiled>(ToCanonical(expression), extent);
  const RE2& regex = test.regex_->regex;
  if (regex.ok()) return test;
  const bool is_left_out =
      regex.error_code() == RE2::ErrorBadPerlOp || regex.error_code() == RE2::ErrorBadEscape;
  FailUsage("found a bad regular expression, ", Quote(regex.error()),
            is_left_out
                ? "; lookaround and backreferences are left out, as they take more than linear time"
                : "");
}

bool TextTest::Passes(std::string_view text) const {
  if (kind_ == Kind::kAnything) return true;
  // Most comparisons end here. No normal form changes a plain character that another follows.
  const auto is_plain = [&](size_t i) { return static_cast<unsigned char>(text[i]) < 0x80; };
  if (kind_ == Kind::kLiteral && text.size() > 1 && is_plain(0) && is_plain(1) &&
      !literal_.starts_with(text[0]))
    return false;
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  return is_ascii || IsCanonical(text) ? PassesAsItIs(text) : PassesAsItIs(ToCanonical(text));
}

bool TextTest::PassesAsItIs(std::string_view text) const {
  if (kind_ == Kind::kLiteral) return text == literal_;
  return regex_->regex.Match({text.data(), text.size()}, 0, text.size(), regex_->anchor, nullptr,
                             0);
}

}  // namespace arcwise::search
