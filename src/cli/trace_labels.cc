#include "cli/trace_labels.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

#include "base/error.h"
#include "base/unicode.h"
#include "cli/common.h"
#include "io/line_reader.h"
#include "report/json.h"
#include "table/labelled_text.h"

namespace arcwise {
namespace {

// The `top` heaviest, in the order in which they are given.
Table EvidenceTable(const v1::Explanation& explanation, size_t top) {
  constexpr double kLongestBar = 20;
  const auto size_of = [](const auto* one) { return std::abs(one->weight); };
  auto shown = explanation.evidence | std::views::transform([](const auto& one) { return &one; }) |
               std::ranges::to<std::vector>();
  std::ranges::stable_sort(shown, std::greater(), size_of);
  const double heaviest = shown.empty() ? 0 : size_of(shown[0]);
  shown.resize(std::min(top, shown.size()));
  std::ranges::sort(shown);
  Table table;
  table.columns = {{"words", "Words"}, {"weight", "Weight", 3}, {"bar", ""}};
  for (const auto* one : shown) {
    const auto& [words, weight] = *one;
    const double share = heaviest > 0 ? std::abs(weight) / heaviest : 0;
    table.rows.push_back(
        {words, weight,
         Join(std::views::repeat(weight > 0 ? "█" : "░", std::lround(kLongestBar * share)), "")});
  }
  return table;
}

}  // namespace

void TraceLabels(const v1::Classifier& classifier, const Arguments& arguments) {
  for (const std::string option : {"tagger", "svg"}) {
    if (arguments.Has(option))
      FailUsage("--", option, " is for parsers, and the model is a classifier; leave it out");
  }
  const Inputs inputs = InputsOf(arguments, arguments.operands());
  const std::vector<std::string> chosen = arguments.All("sentence");
  const size_t top = arguments.Int("top", 20, 0, 1000);
  std::vector<std::string> missing = chosen;
  int64_t number = 0;
  std::string_view separator;
  const auto show = [&](const LabelledText& text) {
    if (++number; !chosen.empty() && std::erase(missing, Concat(number)) == 0) return;
    const v1::Explanation explanation = classifier.Explain(text.text);
    const auto& [index, label, probability] = explanation.prediction;
    if (arguments.Has("json")) {
      Json json = {{"text", text.text},
                   {"label", label},
                   {"probability", probability},
                   {"measure", explanation.measure},
                   {"evidence", Json::array()}};
      for (const auto& [words, weight] : explanation.evidence)
        json["evidence"].push_back({{"words", words}, {"weight", weight}});
      Print(json.dump() + "\n");
    } else {
      Table table = EvidenceTable(explanation, top);
      table.notes = {{Concat("text ", number), std::string(Truncate(text.text, 300))},
                     {"label", std::format("{}, with probability {:.2f}", label, probability)}};
      if (!text.label.empty()) table.notes.emplace_back("gold", text.label);
      table.notes.emplace_back("weight", explanation.measure);
      Print(Concat(separator, table.ToText()));
    }
    separator = "\n";
  };
  if (arguments.Has("text") || arguments.Has("lines")) {
    for (LineReader lines(inputs); const auto line = lines.NextLine();) show({line->text});
  } else {
    std::ranges::for_each(ReadLabelledTexts(inputs, LabelSource::kOptional, {}), show);
  }
  if (!missing.empty())
    FailUsage("--sentence: found no text ", missing[0], " among the ", number, " of the input");
}

}  // namespace arcwise
