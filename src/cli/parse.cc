#include "api/english.h"
#include "api/parsing.h"
#include "api/text_stages.h"
#include "base/error.h"
#include "cli/common.h"
#include "io/output_file.h"
#include "text/chunk_reader.h"

namespace arcwise {
namespace {

// Nothing if the input is CoNLL.
std::optional<TextOptions> TextOptionsOf(const Arguments& arguments) {
  if (!arguments.Has("text") && !arguments.Has("lines") && !arguments.Has("tokens")) {
    if (arguments.Has("offsets")) FailUsage("--offsets are those of plain text; add --text");
    return std::nullopt;
  }
  TextOptions options = {.offsets = arguments.Has("offsets"),
                         .names_files = arguments.operands().size() > 1};
  if (arguments.Has("lines")) options.mode = TextMode::kLines;
  if (arguments.Has("tokens")) options.mode = TextMode::kTokens;
  return options;
}

bool WritesJson(const Arguments& arguments) {
  const std::string format = arguments.Get("format", "conllu");
  Setting{"format", OneOf{"conllu|jsonl"}, {}, ""}.Check(format);
  return format == "jsonl";
}

void RunParse(const Arguments& arguments) {
  const std::optional<TextOptions> text = TextOptionsOf(arguments);
  Stream stream = {
      .write = {}, .retags = arguments.Has("retag"), .writes_json = WritesJson(arguments)};
  const Inputs inputs = InputsOf(arguments, arguments.operands());
  BlockReader blocks(inputs);
  const Model model = arguments.Has("model") ? LoadModel(arguments.Require("model"))
                                             : Model::Load(EnglishModelPath());
  if (stream.retags && !model.is_pipeline() && !model.spec().LearnsTags()) {
    FailUsage("--retag needs a model that tags; make one with train --pipeline");
  }
  std::optional<ChunkReader> chunks;
  if (text) {
    chunks.emplace(inputs, model.stages().tokenizer.tables(), text->mode);
    stream.text = *text;
    stream.read_text = [&] { return chunks->Next(); };
  } else {
    stream.read = [&] { return blocks.Next(); };
  }
  const std::string path = arguments.Get("output", "-");
  CheckIsNotAnInput(path, Joined({inputs.paths, {model.archive().name()}}));
  OutputFile output(path);
  stream.write = [&](std::string_view bytes) { output.Write(bytes); };

  Console console(arguments);
  if (inputs.skip_invalid) stream.skip = [&](const std::string& message) { console.Skip(message); };
  EnglishCheck check(model);
  if (!arguments.Has("model")) {
    console.Say("using the built-in English model; name another with -m");
    stream.inspect = [&](std::span<const Sentence> sentences) { check.Inspect(sentences); };
  }
  ParseStream(model, stream);
  output.Commit();
  console.SumUpSkipped(text || stream.writes_json ? "left unparsed" : "passed through unparsed");
}

}  // namespace

Command ParseCommand() {
  return {"parse",
          "[INPUT]...",
          0,
          Command::kAny,
          "Parse plain text, or fill in HEAD and DEPREL and leave the rest as it is",
          "echo \"The monster ate the children.\" | arcwise parse --text\n"
          "  arcwise parse tagged.conllu.gz -m fr.model -o parsed.conllu",
          {{"Options",
            {{"model,m", "MODEL", "the model to parse with (default: english, which is built in)"},
             {"output,o", "FILE", "where to write (default: standard output)"},
             {"format", "NAME", "conllu|jsonl (default: conllu, or the columns of the input)"},
             SkipInvalidOption()}},
           {"With a pipeline",
            {{"text", "", "the input is plain text, not CoNLL"},
             {"lines", "", "it is plain text with one sentence a line"},
             {"tokens", "", "it has one sentence a line, and spaces between all words"},
             {"offsets", "", "give each token's place in the text, in characters"},
             {"retag", "", "predict lemmas and tags even for sentences that have UPOS"}}},
           GeneralOptions()},
          RunParse};
}

}  // namespace arcwise
