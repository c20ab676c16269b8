#include "arcwise/classifier.h"
#include "cli/common.h"
#include "table/labelled_text.h"

namespace arcwise {
namespace {

void RunClassify(const Arguments& arguments) {
  Console console(arguments);
  const Inputs inputs = InputsOf(arguments, arguments.operands());
  v1::Classifier::Load(arguments.Require("model"))
      .ClassifyFiles(PathsOf(inputs.paths), arguments.Get("output", "-"),
                     {.lines = arguments.Has("lines"),
                      .top = arguments.Int("top", 0, 1, kMostTextLabels),
                      .text_column = inputs.columns.text,
                      .encoding = inputs.encoding,
                      .skip_invalid = inputs.skip_invalid,
                      .monitor = console.Monitor(),
                      .id_column = arguments.Get("id-column", "")});
}

}  // namespace

Command ClassifyCommand() {
  return {"classify",
          "[INPUT]... -m MODEL",
          0,
          Command::kAny,
          "Give each text of a table or a folder, or each line, a label",
          "arcwise classify reviews.csv -m mood.model -o labelled.csv",
          {{"Options",
            {{"model,m", "MODEL", "the classifier"},
             {"output,o", "FILE", "where to write (default: standard output)"},
             {"lines", "", "each line of the input is a text; print only its label"},
             {"top", "N",
              "give the N likeliest labels, each with its probability (default for a table: 1)"},
             TableOptions().options.front(),
             {"id-column", "NAME", "a column of ids, which is written back with all the others"},
             SkipInvalidOption()}},
           GeneralOptions()},
          RunClassify};
}

}  // namespace arcwise
