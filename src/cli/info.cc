#include "absl/strings/str_format.h"
#include "base/error.h"
#include "cli/common.h"
#include "tagging/tagger.h"

namespace arcwise {
namespace {

std::string StagesOf(const Model& model) {
  if (!model.is_pipeline()) return "none";
  const Archive& archive = model.archive();
  const std::string_view tagger =
      archive.Has(Tagger::kKindKey) ? archive.Text(Tagger::kKindKey) : "the parser's";
  return Concat("tokeniser, ", tagger, " tagger, lemmatiser");
}

Table Describe(const Model& model, const Parser::Description& description) {
  const Scheme& scheme = model.scheme();
  Table table;
  table.notes = {
      {"parser", model.spec().Name()},
      {"text stages", StagesOf(model)},
      {"format version", Concat(model.archive().version())},
      {"size", absl::StrFormat("%.1f MB", model.megabytes())},
      {"labels", model.parser().gives_labels() ? Join(scheme.labels().strings(), " ") : "none"},
      {"tags",
       Concat(scheme.coarse_tags().size(), " coarse, ", scheme.fine_tags().size(), " fine")},
      {"roots", scheme.single_root() ? "one" : "several"},
      {"crossing arcs in training", scheme.has_crossing_arcs() ? "yes" : "no"}};
  table.notes.insert(table.notes.end(), description.facts.begin(), description.facts.end());
  table.columns = {{"setting", "Setting"}, {"value", "Value"}};
  for (const auto& [name, value] : model.spec().settings().values())
    table.rows.push_back({name, value});
  return table;
}

void RunInfo(const Arguments& arguments) {
  const Model model = LoadModel(arguments.operands()[0]);
  const Parser::Description description = model.parser().Describe();
  const std::string& templates = description.templates;
  if (arguments.Has("templates")) {
    if (templates.empty())
      Fail(model.archive().name(), ": ", model.spec().Preset(), " has no templates");
    return Print(templates);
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
      "MODEL",
      1,
      1,
      "Show a model's settings, labels and feature templates",
      "arcwise info en.model --templates > my.features",
      {{"Options",
        {{"templates", "", "print only the templates, as --features takes them"}, JsonOption()}},
       GeneralOptions()},
      RunInfo};
}

}  // namespace arcwise
