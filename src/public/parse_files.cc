#include "api/english.h"
#include "api/parsing.h"
#include "api/text_stages.h"
#include "api/threads.h"
#include "arcwise/model.h"
#include "base/error.h"
#include "io/output_file.h"
#include "model/calibration.h"
#include "public/narration.h"
#include "public/parts.h"
#include "public/pieces.h"
#include "text/chunk_reader.h"

namespace arcwise {
namespace {

// Fails at once if a file is missing.
void ConnectReader(const Inputs& inputs, const Model& model, bool is_text, Stream& stream) {
  if (is_text) {
    const auto chunks =
        std::make_shared<ChunkReader>(inputs, model.stages().tokenizer.tables(), stream.text.mode);
    stream.read_text = [chunks] { return chunks->Next(); };
  } else {
    stream.read = [blocks = std::make_shared<BlockReader>(inputs)] { return blocks->Next(); };
  }
}

}  // namespace

void v1::Model::ParseFiles(const std::vector<std::filesystem::path>& inputs,
                           const std::filesystem::path& output, const FileOptions& files,
                           const ParseOptions& options) const {
  parts_->Check(options);
  if (inputs.empty()) FailUsage("found no files, expected some to parse");
  if (files.offsets && !files.text) FailUsage("--offsets are those of plain text; add --text");
  const arcwise::Model& model = parts_->model;
  std::vector<std::string> paths = StringsOf(inputs);
  Stream stream = {.text = {ModeOf(options.mode), files.offsets, inputs.size() > 1},
                   .write = {},
                   .retags = options.retag,
                   .writes_json = files.json,
                   .gives_confidence = options.confidence,
                   .ranks = files.nbest};
  ConnectReader({paths, files.encoding, files.skip_invalid}, model, files.text, stream);

  paths.push_back(model.archive().name());
  CheckIsNotAnInput(output, paths);
  OutputFile file(output);
  stream.write = [&, poll = OnThisThreadOnly(options.poll)](std::string_view bytes) {
    poll();
    file.Write(bytes);
  };

  if (options.confidence && !Calibration::IsIn(model.archive())) {
    files.monitor.warn("confidences follow other treebanks; train with --dev to fit them to yours");
  }
  SkipReport skips(files.monitor);
  if (files.skip_invalid) stream.skip = [&](const std::string& message) { skips.Add(message); };
  EnglishCheck check(model);
  if (is_default()) {
    files.monitor.note("using the built-in English model; name another with -m");
    stream.inspect = [&](std::span<const arcwise::Sentence> block) { check.Inspect(block); };
  }
  WithThreads(options.threads, [&] { ParseStream(model, stream); });
  file.Commit();
  skips.SumUp(files.text ? "left unparsed" : "passed through unparsed");
}

}  // namespace arcwise
