#include "arcwise/model.h"
#include "base/error.h"
#include "cli/common.h"
#include "cli/formats.h"
#include "cli/grammars.h"
#include "dependency/ranking.h"
#include "engine/data_files.h"

namespace arcwise {
namespace {

v1::FileOptions FileOptionsOf(const Arguments& arguments, const std::string& own_format,
                              Console& console) {
  const std::string format = FormatAmong(arguments, own_format + "|jsonl|csv");
  v1::FileOptions files = ReadingOptionsOf(arguments, console);
  files.offsets = arguments.Has("offsets");
  files.json = format == "jsonl";
  files.csv = format == "csv";

  // By its name alone, a file keeps the input's columns, but is no place for brackets.
  files.conllu =
      arguments.Has("format")
          ? format == "conllu"
          : format == "brackets" && ExtensionOf(arguments.Get("output", "")) == ".conllu";
  files.nbest = arguments.Int("nbest", 0, 1, kMostRanks);
  return files;
}

v1::ParseOptions ParseOptionsOf(const Arguments& arguments) {
  return {.mode = TextModeOf(arguments),
          .retag = arguments.Has("retag"),
          .confidence = arguments.Has("confidence")};
}

void RunParse(const Arguments& arguments) {
  if (arguments.Has("grammar")) return ParseWithGrammar(arguments);
  if (arguments.Has("count") || arguments.Has("probability"))
    FailUsage("--count and --probability go with --grammar");
  Console console(arguments);
  const v1::Model model =
      arguments.Has("model") ? v1::Model::Load(arguments.Require("model")) : v1::Model::Load();
  const v1::FileOptions files =
      FileOptionsOf(arguments, model.gives_phrases() ? "brackets" : "conllu", console);
  model.ParseFiles(PathsOf(InputsOf(arguments, arguments.operands()).paths),
                   arguments.Get("output", "-"), files, ParseOptionsOf(arguments));
}

}  // namespace

Command ParseCommand() {
  return {
      "parse",
      "[INPUT]...",
      0,
      Command::kAny,
      "Parse texts, folders and tables, or give the sentences of a treebank new trees",
      "echo \"The monster ate the children.\" | arcwise parse --text\n"
      "  arcwise parse tagged.conllu.gz -m fr.model -o parsed.conllu",
      {{"Options",
        {{"model,m", "MODEL",
          "a model file, or one that is built in: english (the default), english-accurate or "
          "english-phrases"},
         {"output,o", "FILE", "where to write (default: standard output)"},
         {"format", "NAME",
          "conllu|brackets|jsonl|csv (default: as the output's name ends; else brackets for "
          "phrases, conllu, or the columns of the input)"},
         {"confidence", "", "give in MISC the probability that each arc is right"},
         {"nbest", "N",
          "give up to N ranked trees a sentence, from a grammar or a model with a beam"},
         SkipInvalidOption()}},
       TextInputOptions(),
       {"With a pipeline",
        {{"offsets", "", "give each token's place in the text, in characters"},
         {"retag", "", "predict lemmas and tags even for sentences that have UPOS"}}},
       {"With a grammar",
        {{"grammar", "FILE", "give every parse of each line of words by this context-free grammar"},
         {"count", "", "print only the number of parses of each sentence"},
         {"probability", "", "print only the logarithm of each sentence's total probability"}}},
       GeneralOptions()},
      RunParse};
}

}  // namespace arcwise
