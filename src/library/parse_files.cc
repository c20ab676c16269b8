#include <memory>
#include <mutex>
#include <utility>

#include "arcwise/model.h"
#include "base/error.h"
#include "brackets/any_format.h"
#include "brackets/reader.h"
#include "brackets/writer.h"
#include "conll/json_writer.h"
#include "conll/writer.h"
#include "engine/data_files.h"
#include "engine/english.h"
#include "engine/stream.h"
#include "io/output_file.h"
#include "io/skip_report.h"
#include "library/input_parts.h"
#include "library/parts.h"
#include "text/stages.h"
#include "text/tokenizing/chunk_reader.h"

namespace arcwise {
namespace {

// Fails at once if a file is missing.
std::function<Stream::Group()> ReaderOf(const Inputs& inputs, const ParserModel& model,
                                        std::optional<TextMode> mode) {
  if (!mode) {
    return [next = BlocksOf(inputs)] {
      std::shared_ptr<const Block> block = next();
      return block ? GroupOf({.block = std::move(block)}) : nullptr;
    };
  }
  return
      [chunks = std::make_shared<ChunkReader>(inputs, model.stages().tokenizer.tables(), *mode)] {
        std::optional<Chunk> chunk = chunks->Next();
        return chunk ? GroupOf({.chunk = std::move(chunk)}) : nullptr;
      };
}

// Strings that keep their memory. Giving it back to the system after each part, and faulting it in
// again, would take a tenth of a fast parser's time.
class SpareStrings {
 public:
  std::string Take() {
    const std::scoped_lock lock(mutex_);
    if (strings_.empty()) return "";
    std::string text = std::move(strings_.back());
    strings_.pop_back();
    return text;
  }

  void Return(std::string text) {
    text.clear();
    const std::scoped_lock lock(mutex_);
    strings_.push_back(std::move(text));
  }

 private:
  std::mutex mutex_;
  std::vector<std::string> strings_;
};

struct OutputFormat {
  bool is_json;
  bool is_brackets;
  bool needs_misc;
  std::optional<Layout> layout;  // Otherwise each sentence keeps its own.

  void Render(std::span<const Sentence> sentences, std::string& text) const {
    if (is_brackets && !is_json) return WriteBrackets(sentences, text);
    for (const Sentence& sentence : needs_misc && !is_json ? sentences : sentences.first(0)) {
      if (sentence.words.empty() || (layout ? *layout : sentence.block->layout).Has(Column::kMisc))
        continue;
      Fail(sentence.Place(),
           ": found no MISC column to hold confidences; add one, or write JSON Lines");
    }
    is_json ? WriteJsonLines(sentences, text) : WriteSentences(sentences, text, layout);
  }
};

}  // namespace

void v1::Model::ParseFiles(const std::vector<std::filesystem::path>& inputs,
                           const std::filesystem::path& output, const FileOptions& files,
                           const ParseOptions& options) const {
  parts_->Check(options);
  if (inputs.empty()) FailUsage("found no files, expected some to parse");
  if (files.offsets && !files.text) FailUsage("--offsets are those of plain text; add --text");
  const ParserModel& model = parts_->parser();
  const bool gives_phrases = model.scheme().has_phrases();
  Inputs sources = {StringsOf(inputs), files.encoding, files.skip_invalid};
  if (!files.text) ExpandFolders(sources);
  CheckIsNotAnInput(output, sources.paths);
  CheckIsNotAnInput(output, {&model.archive().name(), 1});
  OutputFile file(output);
  const bool keeps_columns =
      !files.text && !files.json && !gives_phrases && !StartsWithTree(sources.Peek());
  Stream stream = {
      .read =
          ReaderOf(sources, model, files.text ? std::optional(ModeOf(options.mode)) : std::nullopt),
      .render = {},
      .poll = options.poll,
      .threads = options.threads,
      .text = {ModeOf(options.mode), files.offsets || (gives_phrases && files.json),
               inputs.size() > 1},
      .skips_invalid = files.skip_invalid,
      .retags = options.retag,
      .gives_confidence = options.confidence,
      .ranks = files.nbest};
  const OutputFormat format = {files.json, gives_phrases, options.confidence,
                               keeps_columns ? CommonLayout(sources) : std::nullopt};
  if (options.confidence && !Calibration::IsIn(model.archive()))
    files.monitor.warn("confidences follow other treebanks; train again to fit them to yours");
  if (is_default()) files.monitor.note("using the built-in English model; name another with -m");

  SkipReport skips(files.monitor.warn);
  EnglishCheck check(model);
  SpareStrings spares;
  stream.render = [&](InputPart& part) -> Stream::Delivery {
    std::string text = spares.Take();
    format.Render(part.sentences, text);
    if (!is_default()) part.sentences.clear();
    return [&, text = std::move(text), sentences = std::move(part.sentences)] mutable {
      check.Inspect(sentences);
      for (const std::string& message : part.skipped) skips.Add(message);
      file.Write(text);
      spares.Return(std::move(text));
    };
  };
  ParseStream(*parts_->annotators, stream);
  file.Commit();
  skips.SumUp(files.text ? "left unparsed" : "passed through unparsed");
}

}  // namespace arcwise
