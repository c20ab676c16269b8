#include <utility>

#include "base/strings.h"
#include "search/pattern_parser.h"

namespace arcwise::search {
namespace {

// Those that take no argument. Of two that start alike, the longer is first.
std::vector<std::pair<std::string_view, Relation>> TregexRelations() {
  using enum Relation::Step;
  constexpr int kMany = Relation::kMany;
  constexpr int kOnly = Relation::kOnlyChild;
  return {
      {"<<,", {kChild, kMany, 1, 1}},
      {">>,", {kParent, kMany, 1, 1}},
      {"<<-", {kChild, kMany, 1, -1}},
      {">>-", {kParent, kMany, 1, -1}},
      {"<<`", {kChild, kMany, 1, -1}},
      {">>`", {kParent, kMany, 1, -1}},
      {"<<:", {kChild, kMany, 1, kOnly}},
      {">>:", {kParent, kMany, 1, kOnly}},
      {"<<", {kChild, kMany}},
      {">>", {kParent, kMany}},
      {"<,", {kChild, 1, 1, 1}},
      {">,", {kParent, 1, 1, 1}},
      {"<`", {kChild, 1, 1, -1}},
      {">`", {kParent, 1, 1, -1}},
      {"<:", {kChild, 1, 1, kOnly}},
      {">:", {kParent, 1, 1, kOnly}},
      {"<=", {kChild, 1, 0}},
      {"==", {kChild, 0, 0}},
      {"$++", {kNextSister, kMany}},
      {"$..", {kNextSister, kMany}},
      {"$--", {kPreviousSister, kMany}},
      {"$,,", {kPreviousSister, kMany}},
      {"$+", {kNextSister}},
      {"$.", {kNextSister}},
      {"$-", {kPreviousSister}},
      {"$,", {kPreviousSister}},
      {"$", {kSister}},
      {"..", {kAfter}},
      {",,", {kBefore}},
      {".", {kNext}},
      {",", {kPrevious}},
  };
}

class TregexParser final : public PatternParser {
 public:
  using PatternParser::PatternParser;

 private:
  Condition ReadDescribed() override {
    Condition node = {Condition::Kind::kNode};
    if (Take("=")) {
      node.name = ReadKnownName();
      return node;
    }
    if (Take("~")) {
      node.same_label_as = ReadKnownName();
    } else {
      node.description = ReadDescription();
    }
    ReadName(node);
    return node;
  }

  Description ReadDescription() {
    const bool is_negated = Take("!");
    if (Take("_ROOT_")) return {{{Attribute::kIsRoot, {TextTest()}}}, is_negated};
    AttributeTest test = {Take("@") ? Attribute::kCategory : Attribute::kLabel, {ReadLabel()}};
    while (Rest().starts_with('|') && StartsLabel(Rest().substr(1))) {
      Skip(1);
      test.values.push_back(ReadLabel());
    }
    return {{std::move(test)}, is_negated};
  }

  static bool StartsLabel(std::string_view text) {
    const size_t start = text.find_first_not_of(" \t\r\n");
    return start != text.npos && (IsInName(text[start]) || text[start] == '/' ||
                                  text[start] == '-' || text[start] == '\'');
  }

  TextTest ReadLabel() {
    if (const std::optional<TextTest> regex = TakeRegex(TextTest::Extent::kAnyPart)) return *regex;
    const std::string_view label =
        TakeWhile([](char byte) { return IsInName(byte) || byte == '-' || byte == '\''; });
    if (label.empty())
      FailExpecting("a node, such as NP or /^VB/, or {upos:NOUN} at the start for dependencies");
    // CoreNLP needs a regular expression for these two tags, and would take the $ for a relation.
    if ((label == "PRP" || label == "WP") && RestAsItIs().starts_with('$') &&
        RestAsItIs().find_first_of("+-.,") != 1) {
      Skip(1);
      return TextTest::Literal(Concat(label, "$"));
    }
    return label == "__" ? TextTest() : TextTest::Literal(label);
  }

  bool IsAtRelation() override {
    return Rest().starts_with("==") ||
           (!Rest().empty() && std::string_view("<>$.,").contains(Rest()[0]));
  }

  Condition ReadRelated() override {
    for (const char* symbol : {"<#", ">#", "<<#", ">>#"}) {
      if (Rest().starts_with(symbol)) FailLeftOut("head relations (<#, >#, <<#, >>#)");
    }
    if (Take("<...")) return ReadAllChildren();
    const Relation relation = ReadRelation();
    return Related(relation, ReadTarget());
  }

  Relation ReadRelation() {
    using enum Relation::Step;
    if (Take("<<<")) return {.step = kChild, .most = Relation::kMany, .leaf = ReadPlace()};
    for (const auto& [symbol, step] :
         {std::pair{"<+(", kChild}, {">+(", kParent}, {".+(", kNext}, {",+(", kPrevious}}) {
      if (!Take(symbol)) continue;
      const Description through = ReadDescription();
      Expect(")");
      return {.step = step, .most = Relation::kMany, .through = through};
    }
    for (const auto& [symbol, relation] : TregexRelations()) {
      if (Take(symbol)) return relation;
    }
    const bool is_down = Take("<");
    if (!is_down) Expect(">");
    return {.step = is_down ? kChild : kParent, .place = ReadPlace()};
  }

  // 0 if there is none. A minus alone is the last.
  int ReadPlace() {
    const bool is_backward = RestAsItIs().starts_with('-');
    Skip(is_backward ? 1 : 0);
    if (RestAsItIs().starts_with('0')) FailExpecting("a place from 1 on");
    const std::optional<int> number = TakeNumber();
    return is_backward ? -number.value_or(1) : number.value_or(0);
  }

  // As in "<... { A ; B }": the children one by one, and no more.
  Condition ReadAllChildren() {
    Expect("{");
    Condition all = {Condition::Kind::kAll};
    const auto next_child = [&] {
      return Relation{.step = Relation::Step::kChild,
                      .place = static_cast<int>(all.parts.size()) + 1};
    };
    do {
      all.parts.push_back(Related(next_child(), ReadNode()));
    } while (Take(";"));
    Expect("}");
    all.parts.push_back({Condition::Kind::kNot, {Related(next_child(), {Condition::Kind::kNode})}});
    return all;
  }
};

}  // namespace

Pattern ParseTregex(std::string_view text) { return TregexParser(text).Parse(); }

}  // namespace arcwise::search
