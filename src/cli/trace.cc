#include <optional>
#include <utility>

#include "base/error.h"
#include "cli/common.h"
#include "cli/grammars.h"
#include "cli/selection.h"
#include "cli/trace_labels.h"
#include "cli/trace_view.h"
#include "io/output_file.h"
#include "library/parts.h"
#include "report/phrases/heat_map.h"
#include "text/stages.h"
#include "text/tokenizing/chunk_reader.h"

namespace arcwise {
namespace {

using SentenceVisitor = std::function<void(const Selection::Item&)>;

void ForEachOfText(const Inputs& inputs, const ParserModel& model, const SentenceVisitor& visit) {
  Annotator annotator(model);
  ChunkReader chunks(inputs, model.stages().tokenizer.tables(), TextMode::kRaw);
  int64_t count = 0;
  while (std::optional<Chunk> chunk = chunks.Next()) {
    for (Sentence& sentence :
         ReadSentences(annotator.Tokenize(std::move(*chunk), {})->ToBlock(count + 1))) {
      visit({std::move(sentence), std::nullopt, ++count});
    }
  }
}

void CheckTraceOptions(const Arguments& arguments) {
  for (const std::string other : {"model", "text", "tagger", "retag"}) {
    if (arguments.Has("oracle") && arguments.Has(other))
      FailUsage("--oracle follows gold trees with no model; leave out --", other);
  }
  if (!arguments.Get("svg", ".svg").ends_with(".svg"))
    FailUsage("--svg: expected a name that ends in .svg");
  if (arguments.Has("system") && !arguments.Has("oracle"))
    FailUsage("a model has its own system; --system is for --oracle");
  if (arguments.Has("text") && arguments.Has("sentence"))
    FailUsage("--sentence picks from CoNLL; with --text, give only the text to trace");
}

void DrawAttention(const TracedSentence& traced, const std::string& path, bool is_second) {
  if (traced.trace.symbols.empty() || traced.trace.symbols[0].attention.empty())
    FailUsage("--svg draws attention, and this model has none; train one with --parser seq2seq");
  if (is_second)
    FailUsage("--svg draws one sentence, and has drawn the first; choose one with --sentence");
  OutputFile(path).Commit(AttentionSvg(traced.parsed, traced.trace.symbols));
}

void RunTrace(const Arguments& arguments) {
  if (arguments.Has("grammar")) return TraceGrammar(arguments);
  std::optional<v1::Model> loaded;
  if (arguments.Has("model") && !arguments.Has("oracle"))
    loaded = v1::Model::Load(arguments.Require("model"));
  if (loaded && loaded->is_classifier()) return TraceLabels(v1::Classifier(*loaded), arguments);
  if (arguments.Has("tokens") || arguments.Has("lines"))
    FailUsage("--tokens and --lines are for grammars and classifiers; for a parser, use --text");
  CheckTraceOptions(arguments);
  const size_t top = arguments.Int("top", 3, 0, 1000);
  const Inputs inputs = InputsOf(arguments, arguments.operands());
  std::optional<ParserModel> model;
  std::optional<Annotator> annotator;
  if (!arguments.Has("oracle")) {
    annotator.emplace(model.emplace(loaded ? loaded->parts().model : ModelNamed("english")));
    if (!arguments.Has("model"))
      Console(arguments).Say("using the built-in English model; name another with -m");
  }
  const auto trace = [&](const Sentence& sentence) {
    if (!model || !annotator)
      return TraceGoldMoves(arguments.Get("system", "arc-standard"), sentence);
    return arguments.Has("tagger") ? TraceTags(*model, sentence)
                                   : TraceParse(*annotator, sentence, arguments.Has("retag"));
  };

  std::string_view separator;
  const auto show = [&](const Selection::Item& item) {
    const TracedSentence traced = trace(item.sentence);
    if (arguments.Has("svg")) DrawAttention(traced, arguments.Require("svg"), !separator.empty());
    const TraceView view = {traced, item.Caption(), model ? &model->scheme().labels() : nullptr,
                            top};
    Print(arguments.Has("json") ? view.Json() : Concat(separator, view.Text()));
    separator = "\n";
  };
  if (model && arguments.Has("text")) return ForEachOfText(inputs, *model, show);
  Selection{.inputs = inputs, .gold = {}, .names = arguments.All("sentence"), .needs_trees = false}
      .ForEach(show);
}

}  // namespace

Command TraceCommand() {
  return {
      "trace",
      "[INPUT]",
      0,
      1,
      "Show how a model reached its tree or its label, and where it went wrong",
      "arcwise trace dev.conllu -m en.model --sentence 12",
      {{"Options",
        {{"model,m", "MODEL", "the model to trace (default: english, which is built in)"},
         {"sentence,s", "N|ID",
          "trace this one of a treebank, by its number from 1 or its sent_id; repeat it for more "
          "(default: all)",
          true},
         {"text", "", "the input is plain text, not CoNLL"},
         {"retag", "", "predict lemmas and tags even for sentences that have UPOS"},
         {"top", "N",
          "features to show for each step, or heads for each word (default: 3); for a classifier, "
          "words (default: 20)"},
         {"tagger", "", "show the tagger's Viterbi trellis instead"},
         {"oracle", "", "show the moves that build the input's trees, with no model"},
         {"system", "NAME", "for --oracle: arc-standard|arc-hybrid (default: arc-standard)"},
         {"grammar", "FILE", "show this grammar's CKY table and Earley's item sets instead"},
         {"tokens", "",
          "for --grammar: a sentence a line, with spaces between its words (the default)"},
         {"lines", "", "for a classifier: each line is a text, and the input is no table"},
         TableOptions().options.front(),
         {"svg", "FILE", "also draw the attention of seq2seq for one sentence"},
         {"json", "", "print a JSON object on a line for each sentence"}}},
       GeneralOptions()},
      RunTrace};
}

}  // namespace arcwise
