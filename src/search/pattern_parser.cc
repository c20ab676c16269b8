#include "search/pattern_parser.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "base/error.h"
#include "base/unicode.h"

namespace arcwise::search {
namespace {

using enum Condition::Kind;

constexpr int kMostParts = 200;
constexpr size_t kLongestPattern = 100'000;

Condition Holding(Condition::Kind kind, Condition part) {
  Condition whole = {kind};
  whole.parts.push_back(std::move(part));
  return whole;
}

void Finish(Condition& condition, int& count) {
  condition.number = count++;
  condition.has_names = condition.name != kNoName || condition.same_label_as != kNoName;
  for (Condition& part : condition.parts) {
    Finish(part, count);
    condition.has_names = condition.has_names || part.has_names;
  }
}

}  // namespace

Pattern Pattern::Parse(std::string_view text) {
  if (text.size() > kLongestPattern)
    FailUsage("pattern: found over ", kLongestPattern, " bytes, which is the limit");
  if (FindInvalidUtf8(text) != text.npos) FailUsage("pattern: found bytes that are not UTF-8");
  const size_t brace = text.find('{');
  const bool is_semgrex = brace != text.npos && (text.find_first_not_of(" \t\r\n([!@") == brace ||
                                                 text.starts_with("(?"));
  Pattern pattern = is_semgrex ? ParseSemgrex(text) : ParseTregex(text);
  pattern.is_for_phrases = !is_semgrex;
  return pattern;
}

Pattern PatternParser::Parse() {
  Pattern pattern = {ReadChoice()};
  while (!Rest().starts_with("::") && Take(":"))
    pattern.root.parts.push_back(Related({Relation::Step::kAnywhere}, ReadChoice()));
  if (Rest().starts_with("::")) FailLeftOut("uniq and sort");
  if (!Rest().empty()) FailExpecting("a relation, or the end");
  Finish(pattern.root, pattern.conditions);
  pattern.names = names_;
  return pattern;
}

Condition PatternParser::ReadChoice() {
  std::vector<Condition> nodes = {ReadNode()};
  while (Take("|")) nodes.push_back(ReadNode());
  return AnyOf(std::move(nodes));
}

Condition PatternParser::ReadNode() {
  Condition node = ReadTarget();
  if (IsAtTerm()) node.parts.push_back(ReadAlternatives());
  return node;
}

Condition PatternParser::ReadTarget() {
  CountPart();
  if (Rest().starts_with("(?")) FailLeftOut("modifiers, for which /(?i)word/ can stand,");
  if (!Take("(")) return ReadDescribed();
  Condition node = ReadChoice();
  Expect(")");
  return node;
}

bool PatternParser::IsAtTerm() {
  return Rest().starts_with('!') || Rest().starts_with('?') || Rest().starts_with('[') ||
         IsAtRelation();
}

Condition PatternParser::ReadAlternatives() {
  Condition any = {kAny};
  while (true) {
    Condition& all = any.parts.emplace_back(kAll);
    all.parts.push_back(ReadTerm());
    while (Take("&") || IsAtTerm()) all.parts.push_back(ReadTerm());

    // A bar before a node is for the choice of nodes around this one.
    const size_t bar = at_;
    if (Take("|") && IsAtTerm()) continue;
    at_ = bar;
    return any.parts.size() == 1 ? std::move(any.parts[0]) : std::move(any);
  }
}

Condition PatternParser::ReadTerm() {
  CountPart();
  const bool is_negated = Take("!");
  const bool is_optional = !is_negated && Take("?");
  negations_ += is_negated ? 1 : 0;
  const bool is_grouped = Take("[");
  if (!is_grouped && !IsAtRelation()) FailExpecting("a relation, such as > or <");
  Condition term = is_grouped ? ReadAlternatives() : ReadRelated();
  if (is_grouped) Expect("]");
  negations_ -= is_negated ? 1 : 0;
  return is_negated || is_optional ? Holding(is_negated ? kNot : kOptional, std::move(term))
                                   : std::move(term);
}

void PatternParser::ReadName(Condition& node) {
  if (Rest().starts_with('#')) FailLeftOut("variable groups");
  if (Rest().starts_with("==") || !Take("=")) return;
  const size_t start = at_;
  const std::string_view name = TakeWhile(IsInName);
  if (name.empty()) FailExpecting("a name");
  node.name = static_cast<int>(std::ranges::find(names_, name) - names_.begin());
  if (node.name < std::ssize(names_)) return;
  names_.emplace_back(name);
  if (negations_ == 0) return;
  at_ = start;
  FailHere("found a new name under a negation, where no node is ever found; leave it out");
}

int PatternParser::ReadKnownName() {
  const size_t start = at_;
  const auto known = std::ranges::find(names_, TakeWhile(IsInName));
  if (known != names_.end()) return static_cast<int>(known - names_.begin());
  at_ = start;
  FailExpecting("the name of an earlier node");
}

std::string_view PatternParser::Rest() {
  TakeWhile(absl::ascii_isspace);
  return RestAsItIs();
}

bool PatternParser::Take(std::string_view symbol) {
  if (!Rest().starts_with(symbol)) return false;
  Skip(symbol.size());
  return true;
}

void PatternParser::Expect(std::string_view symbol) {
  if (!Take(symbol)) FailExpecting(symbol);
}

std::string_view PatternParser::TakeWhile(const std::function<bool(unsigned char)>& test) {
  const size_t start = at_;
  while (at_ < text_.size() && test(text_[at_])) ++at_;
  return text_.substr(start, at_ - start);
}

std::optional<int> PatternParser::TakeNumber() {
  const std::string_view digits = TakeWhile(absl::ascii_isdigit);
  return digits.empty() ? std::nullopt
                        : std::optional(ToNumber<int>(digits).value_or(Relation::kMany));
}

std::optional<TextTest> PatternParser::TakeRegex(TextTest::Extent extent) {
  const std::string_view rest = Rest();
  if (!rest.starts_with('/')) return std::nullopt;
  CountPart();
  size_t end = 1;
  while (end < rest.size() && rest[end] != '/') end += rest[end] == '\\' ? 2 : 1;
  if (end >= rest.size())
    FailHere("found a regular expression that is not closed, expected a second /");
  try {
    TextTest test = TextTest::Regex(rest.substr(1, end - 1), extent);
    Skip(end + 1);
    return test;
  } catch (const Error& error) {
    FailHere(error.what());
  }
}

void PatternParser::FailExpecting(std::string_view expected) {
  const std::string_view rest = Rest();
  FailHere(Concat("found ",
                  rest.empty() ? "the end" : Quote(Prefix(rest.substr(0, rest.find(' ')), 12)),
                  ", expected ", expected));
}

void PatternParser::FailLeftOut(std::string_view feature) const {
  FailHere(Concat(feature, " are not supported"));
}

// Messages are one line, so a mark within the pattern does what a caret below it would.
void PatternParser::FailHere(std::string_view message) const {
  constexpr int kContext = 40;
  std::string excerpt =
      Concat(Suffix(text_.substr(0, at_), kContext), "<HERE>", Prefix(RestAsItIs(), kContext));
  std::ranges::replace_if(excerpt, absl::ascii_iscntrl, ' ');
  FailUsage("pattern, column ", CountCharacters(text_.substr(0, at_)) + 1, ": ", message, ": ",
            excerpt);
}

void PatternParser::CountPart() {
  if (++parts_ > kMostParts)
    FailHere(Concat("found over ", kMostParts,
                    " nodes, relations and regular expressions, which is the limit"));
}

bool PatternParser::IsInName(unsigned char byte) {
  return absl::ascii_isalnum(byte) || byte == '_' || byte >= 0x80;
}

Condition PatternParser::Related(Relation relation, Condition target) {
  Condition related = Holding(kRelated, std::move(target));
  related.relation = std::move(relation);
  return related;
}

Condition PatternParser::AnyOf(std::vector<Condition> nodes) {
  return nodes.size() == 1 ? std::move(nodes[0]) : Holding(kNode, {kAny, std::move(nodes)});
}

}  // namespace arcwise::search
