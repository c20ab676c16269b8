#include <format>

#include "arcwise/get.h"
#include "base/error.h"
#include "cli/common.h"
#include "cli/parser_options.h"

namespace arcwise {
namespace {

Table TableOfModel(const v1::LanguageModel& got) {
  Table table;
  table.notes = {{"treebank", got.treebank},
                 {"licence", got.licence},
                 {"parser", got.model.parser()},
                 {"use", Concat("arcwise parse --text -m ", got.name)}};
  if (!got.scores) return table;
  table.columns = {{"metric", "From the test text"}, {"f1", "F1", 2}};
  for (const char* metric : {"Words", "Sentences", "UPOS", "Lemmas", "UAS", "LAS"})
    table.rows.push_back({metric, std::optional(got.scores->metrics.at(metric).f1)});
  return table;
}

void RunGet(const Arguments& arguments) {
  Console console(arguments);
  const v1::TrainOptions training = TrainOptionsOf(arguments, console);
  v1::GetOptions options = {
      .parser = training.parser, .settings = training.settings, .monitor = training.monitor};
  options.release = arguments.Get("release", options.release);
  const std::vector<std::string>& operands = arguments.operands();
  if (arguments.Has("treebank-only"))
    return Print(
        v1::GetTreebank(operands[0], operands.size() > 1 ? operands[1] : "", options).native() +
        "\n");
  if (operands.size() > 1)
    FailUsage("found two operands, expected one language; a folder goes with --treebank-only");
  Print(TableOfModel(v1::Get(operands[0], options)), arguments);
}

}  // namespace

Command GetCommand() {
  return {
      "get",
      "LANGUAGE [FOLDER]",
      1,
      2,
      "Download a treebank for another language, and make a model for it",
      "arcwise get german && arcwise parse --text -m german brief.txt",
      {{"Options",
        {ParserOption(false),
         {"release", "VERSION",
          "of Universal Dependencies (default: " + v1::GetOptions().release + ")"},
         {"treebank-only", "",
          "train nothing: put the treebank in FOLDER, and print that (default: treebanks/NAME)"},
         JsonOption()}},
       SettingOptions(),
       GeneralOptions()},
      RunGet};
}

}  // namespace arcwise
