#include <algorithm>
#include <array>
#include <format>
#include <map>

#include "base/error.h"
#include "cli/common.h"
#include "cli/grammars.h"
#include "engine/families.h"
#include "engine/label_task.h"
#include "engine/neighbours.h"

namespace arcwise {
namespace {

Table Describe(const Model& model, const Predictor::Description& description) {
  Table table;
  table.notes = {{"parser", model.spec().Name()},
                 {"task", std::string(TaskOf(model).facts().name)},
                 {"format version", Concat(model.archive().version())},
                 {"size", std::format("{:.1f} MB", model.megabytes())}};
  table.notes.append_range(description.facts);
  table.columns = {{"setting", "Setting"}, {"value", "Value"}};
  for (const auto& [name, value] : model.spec().values()) table.rows.push_back({name, value});
  return table;
}

Table HeaviestTable(const Model& model, int count) {
  const std::vector<WeightedFeature> features = HeaviestFeaturesIn(model.archive());
  if (features.empty()) {
    Fail(model.archive().name(), ": found ", model.spec().PresetName(),
         ", expected a linear model, which has features; for a net, try --near");
  }
  Table table;
  table.columns = {{"weight", "Weight", 1}, {"for", "For"}, {"feature", "Feature"}};
  const bool is_by_label = &TaskOf(model) == &LabelTask();
  for (std::map<std::string_view, int> listed; const auto& [name, favours, weight] : features) {
    if (listed[is_by_label ? std::string_view(favours) : ""]++ < count)
      table.rows.push_back({std::optional<double>(weight), favours, name});
  }
  return table;
}

Table NeighbourTable(const Model& model, const std::string& name, int count) {
  Table table;
  table.columns = {{"kind", "Kind"}, {"name", "Neighbour"}, {"cosine", "Cosine", 3}};
  for (const Neighbour& neighbour : NeighboursOf(model, name, count)) {
    table.rows.push_back({neighbour.kind, neighbour.name, std::optional(neighbour.cosine)});
  }
  return table;
}

void RunInfo(const Arguments& arguments) {
  const int count = arguments.Int("top", 20, 1, kNamedFeatures);
  const auto is_given = [&](const char* option) { return arguments.Has(option); };
  if (std::ranges::count_if(std::array{"templates", "rules", "heaviest", "near"}, is_given) > 1)
    FailUsage("give only one of --templates, --rules, --heaviest and --near");
  if (is_given("top") && !is_given("heaviest") && !is_given("near"))
    FailUsage("--top goes with --heaviest or --near");
  if (IsGrammarFile(arguments.operands()[0], arguments.Get("encoding", "")))
    return DescribeGrammar(arguments);
  const Model model = ModelNamed(arguments.operands()[0]);
  if (arguments.Has("heaviest")) return Print(HeaviestTable(model, count), arguments);
  if (arguments.Has("near"))
    return Print(NeighbourTable(model, arguments.Require("near"), count), arguments);
  const Predictor::Description description = model.predictor().Describe();
  const std::string& templates = description.templates;
  if (arguments.Has("templates")) {
    if (templates.empty())
      Fail(model.archive().name(), ": ", model.spec().PresetName(), " has no templates");
    return Print(templates);
  }
  if (arguments.Has("rules")) {
    if (description.rules.empty())
      Fail(model.archive().name(), ": ", model.spec().PresetName(), " has no rules");
    return Print(description.rules);
  }
  Table table = Describe(model, description);
  if (arguments.Has("json") && !templates.empty()) table.notes.emplace_back("templates", templates);
  Print(table, arguments);
  if (!arguments.Has("json") && !templates.empty()) Print("\n" + templates);
}

}  // namespace

Command InfoCommand() {
  return {
      "info",
      "MODEL|GRAMMAR",
      1,
      1,
      "Show a model's settings, features, embeddings or rules, or check a grammar",
      "arcwise info en.model --templates > my.features",
      {{"Options",
        {{"templates", "", "print only the templates, as --features takes them"},
         {"rules", "", "print only the rules of a treebank grammar, as --grammar takes them"},
         {"heaviest", "",
          "list the heaviest features of a perceptron, or of each label of a linear classifier"},
         {"near", "NAME", "list the nearest neighbours of a word, tag or label in a net"},
         {"top", "N", "how many of either to list (default: 20)"},
         JsonOption()}},
       GeneralOptions()},
      RunInfo};
}

}  // namespace arcwise
