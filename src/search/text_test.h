#ifndef ARCWISE_SEARCH_TEXT_TEST_H_
#define ARCWISE_SEARCH_TEXT_TEST_H_

#include <memory>
#include <string>
#include <string_view>

namespace arcwise::search {

// What a pattern asks of one text, such as a word or a label. Both are compared as models read
// them, so that the normal form and the kind of apostrophe do not matter.
class TextTest {
 public:
  // Anything passes.
  TextTest() = default;

  static TextTest Literal(std::string_view text);

  // In the syntax of RE2, which runs in linear time. Fails as bad usage with the cause alone.
  enum class Extent { kWhole, kAnyPart };
  static TextTest Regex(std::string_view expression, Extent extent);

  // Whether it spells out all that passes, as NOUN and /NOUN|PROPN/ do.
  bool is_literal() const { return is_literal_; }
  bool Passes(std::string_view text) const;

 private:
  enum class Kind { kAnything, kLiteral, kRegex };
  struct Compiled;

  bool PassesAsItIs(std::string_view text) const;

  Kind kind_ = Kind::kAnything;
  bool is_literal_ = false;
  std::string literal_;
  std::shared_ptr<const Compiled> regex_;
};

}  // namespace arcwise::search

#endif  // ARCWISE_SEARCH_TEXT_TEST_H_
