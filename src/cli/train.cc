#include <malloc.h>

#include "arcwise/train.h"
#include "cli/common.h"
#include "cli/parser_options.h"

namespace arcwise {
namespace {

void RunTrain(const Arguments& arguments) {
  // Tables that grow would leave holes in the heap. Mapped apart, they go back to the system whole.
  mallopt(M_MMAP_THRESHOLD, 256 << 10);
  Console console(arguments);
  v1::TrainOptions options = TrainOptionsOf(arguments, console);
  options.output = arguments.Require("output");
  if (arguments.Has("from")) options.from = v1::Model::Load(arguments.Require("from"));
  if (arguments.Has("tokenizer"))
    options.tokenizer = v1::Model::Load(arguments.Require("tokenizer"));
  options.silver = PathsOf(arguments.All("silver"));
  options.pipeline = arguments.Has("pipeline");
  options.tagger = arguments.Find("tagger");
  options.checkpoint_every =
      arguments.Int("checkpoint-every", options.checkpoint_every, 0, 1000000);
  options.resume = arguments.Has("resume");
  v1::Train(PathsOf(InputsOf(arguments, arguments.operands()).paths), options);
}

}  // namespace

Command TrainCommand() {
  return {"train",
          "[TRAIN]... -o MODEL",
          0,
          Command::kAny,
          "Train a parser on a treebank, or a classifier on a table of labelled texts",
          "arcwise train train.conllu --dev dev.conllu -o en.model --parser graph:accurate",
          {{"Options",
            {{"output,o", "MODEL", "the model file to write"},
             ParserOption(false),
             ClassifierOption(false),
             {"dev", "FILE", "trees or texts to score after each epoch", true},
             {"silver", "FILE",
              "more trees or texts to learn from, which a model labelled; a file or a folder, of "
              "any size",
              true},
             {"from", "MODEL", "go on training this model, every stage of it, with its settings"},
             {"checkpoint-every", "SECONDS",
              "the least time between writes of MODEL.checkpoint, which come between epochs "
              "(default: 10)"},
             {"resume", "", "go on from MODEL.checkpoint, after the same command was killed"},
             SkipInvalidOption()}},
           {"Plain text",
            {{"pipeline", "",
              "also learn to tokenise, tag and lemmatise; with --from PARSER and without --epochs, "
              "add these to that parser and leave it as it is"},
             {"tagger", "NAME", "perceptron|hmm (default: perceptron)"},
             {"tokenizer", "MODEL",
              "take the tokeniser of this pipeline, such as english, and learn none"}}},
           TableOptions(),
           SettingOptions(),
           GeneralOptions()},
          RunTrain};
}

}  // namespace arcwise
