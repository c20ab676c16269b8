#ifndef ARCWISE_SEARCH_PATTERN_PARSER_H_
#define ARCWISE_SEARCH_PATTERN_PARSER_H_

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/pattern.h"

namespace arcwise::search {

// Reads what Semgrex and Tregex share, by recursive descent:
//
//   pattern      = choice (":" choice)*
//   choice       = node ("|" node)*
//   node         = target alternatives?
//   target       = "(" node ")" | a description, with any name
//   alternatives = conjunction ("|" conjunction)*
//   conjunction  = term ("&"? term)*
//   term         = ("!" | "?")? ("[" alternatives "]" | relation target)
class PatternParser {
 public:
  explicit PatternParser(std::string_view text) : text_(text) {}
  virtual ~PatternParser() = default;

  Pattern Parse();

 protected:
  // A description, with any name.
  virtual Condition ReadDescribed() = 0;

  // A relation and its target.
  virtual bool IsAtRelation() = 0;
  virtual Condition ReadRelated() = 0;

  Condition ReadNode();
  Condition ReadTarget();

  // Reads any "=name" into a node.
  void ReadName(Condition& node);

  // Reads a name that has been given before.
  int ReadKnownName();

  // The text from the next thing that is not a space.
  std::string_view Rest();
  std::string_view RestAsItIs() const { return text_.substr(at_); }
  void Skip(size_t bytes) { at_ += bytes; }

  bool Take(std::string_view symbol);
  void Expect(std::string_view symbol);
  std::string_view TakeWhile(const std::function<bool(unsigned char)>& test);
  std::optional<int> TakeNumber();
  std::optional<TextTest> TakeRegex(TextTest::Extent extent);

  // These point at the present place.
  [[noreturn]] void FailExpecting(std::string_view expected);
  [[noreturn]] void FailLeftOut(std::string_view feature) const;
  [[noreturn]] void FailHere(std::string_view message) const;

  // Holds the recursion, and the size of a pattern, within bounds.
  void CountPart();

  static bool IsInName(unsigned char byte);
  static Condition Related(Relation relation, Condition target);

  // A node that is any of these.
  static Condition AnyOf(std::vector<Condition> nodes);

 private:
  Condition ReadChoice();
  bool IsAtTerm();
  Condition ReadAlternatives();
  Condition ReadTerm();

  std::string_view text_;
  size_t at_ = 0;
  int parts_ = 0;
  int negations_ = 0;
  std::vector<std::string> names_;
};

Pattern ParseSemgrex(std::string_view text);
Pattern ParseTregex(std::string_view text);

}  // namespace arcwise::search

#endif  // ARCWISE_SEARCH_PATTERN_PARSER_H_
