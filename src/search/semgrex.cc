#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "search/pattern_parser.h"

namespace arcwise::search {
namespace {

constexpr auto kAttributeNames = std::to_array<std::pair<std::string_view, Attribute>>({
    {"word", Attribute::kForm},
    {"form", Attribute::kForm},
    {"text", Attribute::kForm},
    {"lemma", Attribute::kLemma},
    {"upos", Attribute::kUpos},
    {"cpos", Attribute::kUpos},
    {"xpos", Attribute::kXpos},
    {"pos", Attribute::kTag},
    {"tag", Attribute::kTag},
    {"feats", Attribute::kFeats},
    {"morphofeatures", Attribute::kFeats},
    {"misc", Attribute::kMisc},
    {"deprel", Attribute::kDeprel},
    {"idx", Attribute::kIndex},
});

// Of two that start alike, the longer is first.
std::vector<std::pair<std::string_view, Relation>> SemgrexRelations() {
  using enum Relation::Step;
  using enum Relation::Side;
  constexpr int kMany = Relation::kMany;
  return {
      {">>", {kChild, kMany}},
      {"<<", {kParent, kMany}},
      {"<>", {kChildOrParent}},
      {">++", {.step = kChild, .side = kRight}},
      {">--", {.step = kChild, .side = kLeft}},
      {"<++", {.step = kParent, .side = kRight}},
      {"<--", {.step = kParent, .side = kLeft}},
      {">", {kChild}},
      {"<", {kParent}},
      {"==", {kChild, 0, 0}},
      {"$++", {kNextSister, kMany}},
      {"$--", {kPreviousSister, kMany}},
      {"$+", {.step = kNextSister, .side = kTouching}},
      {"$-", {.step = kPreviousSister, .side = kTouching}},
      {"..", {kAfter}},
      {"--", {kBefore}},
      {".", {kNext}},
      {"-", {kPrevious}},
  };
}

class SemgrexParser final : public PatternParser {
 public:
  using PatternParser::PatternParser;

 private:
  Condition ReadDescribed() override {
    if (Rest().starts_with('@')) FailLeftOut("alignments (@)");
    const bool is_negated = Take("!");
    Condition node = {Condition::Kind::kNode};
    if (!is_negated && Take("[")) {
      std::vector<Condition> choices = {ReadTarget()};
      while (Take("|")) choices.push_back(ReadTarget());
      Expect("]");
      node.parts.push_back(AnyOf(std::move(choices)));
    } else {
      if (!Take("{")) FailExpecting("a node, such as {} or {upos:NOUN}");
      node.description.is_negated = is_negated;
      ReadList([&] { ReadAttribute(node.description.tests); });
    }
    ReadName(node);
    return node;
  }

  // Up to the closing brace.
  void ReadList(const std::function<void()>& read_item) {
    while (!Take("}")) {
      read_item();
      if (Rest().starts_with('#')) FailLeftOut("variable groups");
      if (!Take(";") && !Rest().starts_with('}')) FailExpecting("; or }");
    }
  }

  void ReadAttribute(std::vector<AttributeTest>& tests) {
    if (Rest().starts_with('#')) FailLeftOut("empty nodes ({#})");
    if (Take("$")) return tests.push_back({Attribute::kIsRoot, {TextTest()}});
    const std::string_view rest = Rest();
    const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, IsInName));
    const auto* known =
        std::ranges::find(kAttributeNames, name, [](const auto& entry) { return entry.first; });
    if (known == kAttributeNames.end()) {
      constexpr std::string_view kExpected =
          "word, lemma, upos, xpos, tag, feats, misc, deprel or idx";
      if (name.empty()) FailExpecting(Concat("an attribute, or }"));
      FailHere(Concat("the attribute ", Quote(name), " is not supported; expected ", kExpected));
    }
    Skip(name.size());
    const Attribute attribute = known->second;
    if ((attribute == Attribute::kFeats || attribute == Attribute::kMisc) && Take(":{")) {
      return ReadList([&] {
        const TextTest key = ReadValue(":!?");
        tests.emplace_back(ReadTest(attribute)).key = key;
      });
    }
    if (const std::string_view value = Rest().substr(0, Rest().find_first_of(";}/"));
        attribute == Attribute::kFeats && value.contains('='))
      FailHere("found a feature with an equals sign; write it as in {feats:{Tense:Past}}");
    tests.push_back(ReadTest(attribute));
  }

  AttributeTest ReadTest(Attribute attribute) {
    using enum AttributeTest::Mode;
    const AttributeTest::Mode mode = Take("!") ? kForbidden : (Take("?") ? kIfPresent : kRequired);
    Expect(":");
    return {attribute, {ReadValue("")}, mode};
  }

  // A bar is in no literal, so that a choice such as NOUN|VERB is not quietly taken for one.
  TextTest ReadValue(std::string_view ends) {
    if (const std::optional<TextTest> regex = TakeRegex(TextTest::Extent::kWhole)) return *regex;
    const std::string all_ends = Concat(ends, ";{}#|*/");
    const std::string_view value = TakeWhile(
        [&](char byte) { return !absl::ascii_isspace(byte) && !all_ends.contains(byte); });
    if (value.empty()) FailExpecting("a value, or a /regular expression/");
    if (Rest().starts_with('|') || Rest().starts_with('*'))
      FailExpecting("; or }, as a regular expression goes between slashes");
    if (value.size() > 2 && (value.starts_with('"') ||
                             (value.contains(',') && value.rfind(':') + 1 > value.find(',') + 1)))
      FailHere(
          "found quotation marks or a comma in a value; write as in {word:the;upos:DET}, or use a "
          "/regular expression/");
    return value == "__" ? TextTest() : TextTest::Literal(value);
  }

  bool IsAtRelation() override {
    return !Rest().empty() && std::string_view("<>=$.-@0123456789").contains(Rest()[0]);
  }

  Condition ReadRelated() override {
    if (Rest().starts_with('@')) FailLeftOut("alignments (@)");
    const std::optional<int> fewest = TakeNumber();
    const std::optional<int> most = fewest && Take(",") ? TakeNumber() : fewest;
    if (fewest && !most) FailExpecting("a number");
    if (fewest && !Rest().starts_with(">>") && !Rest().starts_with("<<"))
      FailExpecting(">> or << after a distance");
    for (auto& [symbol, relation] : SemgrexRelations()) {
      if (!Take(symbol)) continue;
      if (fewest && most) {
        relation.fewest = std::max(*fewest, 1);
        relation.most = *most;
      }
      if (symbol.starts_with('<') || symbol.starts_with('>')) relation.label = ReadLabel();
      if (Rest().starts_with('=') || Rest().starts_with('~'))
        FailLeftOut("named relations and edges");
      return Related(relation, ReadTarget());
    }
    FailExpecting("a relation, such as > or <");
  }

  TextTest ReadLabel() {
    if (const std::optional<TextTest> regex = TakeRegex(TextTest::Extent::kWhole)) return *regex;
    if (Take("%")) return {};
    const std::string_view label =
        TakeWhile([](char byte) { return IsInName(byte) || byte == ':' || byte == '-'; });
    return label.empty() ? TextTest() : TextTest::Literal(label);
  }
};

}  // namespace

Pattern ParseSemgrex(std::string_view text) { return SemgrexParser(text).Parse(); }

}  // namespace arcwise::search
