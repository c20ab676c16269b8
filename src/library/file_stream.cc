#include "library/file_stream.h"

#include <optional>

#include "base/error.h"
#include "base/printable.h"
#include "conll/block.h"
#include "conll/documents.h"
#include "engine/english.h"
#include "engine/source_parts.h"
#include "io/output_file.h"
#include "io/skip_report.h"
#include "library/input_parts.h"
#include "library/parts.h"
#include "text/stages.h"

namespace arcwise {

Sources SourcesOf(const std::vector<std::filesystem::path>& paths, const v1::FileOptions& files,
                  v1::TextMode mode, Sources::Hint otherwise) {
  const Sources::Hint of_text =
      mode == v1::TextMode::kText ? Sources::Hint::kText : Sources::Hint::kLines;
  return Sources::Find({StringsOf(paths), files.encoding, files.skip_invalid, {files.text_column}},
                       files.id_column, files.text ? of_text : otherwise, files.monitor.warn);
}

void CheckOutputOf(const std::string& output, const Sources& sources, const v1::Model* model) {
  CheckIsNotAnInput(output, sources.inputs.paths);
  if (model != nullptr) CheckIsNotAnInput(output, {&model->parts().model.archive().name(), 1});
}

void FileStream::Run(const Render& render, std::string_view fate) const {
  const bool has_trees = sources.kind == Sources::Kind::kTrees;
  if (has_offsets && has_trees) FailUsage("--offsets are those of plain text; add --text");
  const TextMode mode = ModeOf(options.mode);
  TableRemarks remarks;
  Stream stream = {
      .read = has_trees ? TreePartsOf(sources, documents != Documents::kNo)
                        : TextPartsOf(sources, model->parts().parser().stages().tokenizer.tables(),
                                      mode, remarks),
      .render = {},
      .poll = options.poll,
      .threads = options.threads,
      .text = {.mode = mode,
               .offsets = has_offsets,
               .has_documents = sources.has_documents,
               .names_files = sources.names_files},
      .skips_invalid = files.skip_invalid,
      .retags = options.retag,
      .gives_confidence = options.confidence,
      .ranks = files.nbest};

  std::optional<EnglishCheck> check;
  if (model != nullptr && model->is_default()) {
    files.monitor.note("using the built-in English model; name another with -m");
    check.emplace(model->parts().parser());
  }
  SkipReport skips(files.monitor.warn, sources.kind == Sources::Kind::kTables ? "row" : "sentence");
  stream.render = [&](InputPart& part) -> Stream::Delivery {
    const bool knows_documents = documents != Documents::kNo && !part.sentences.empty();
    const bool names_file =
        knows_documents && (documents == Documents::kAlways || sources.has_documents);
    const std::string file = names_file ? Printable(part.sentences[0].block->file) : "";
    Stream::Delivery deliver =
        render(part.sentences, knows_documents ? DocumentsOf(part.sentences, part.document, file)
                                               : std::vector<std::string_view>());
    if (!check) part.sentences.clear();
    return [&, deliver = std::move(deliver), sentences = std::move(part.sentences)] mutable {
      if (check) check->Inspect(sentences);
      for (const std::string& message : part.skipped) skips.Add(message);
      deliver();
    };
  };
  model != nullptr ? ParseStream(*model->parts().annotators, stream) : ReadStream(stream);
  skips.SumUp(fate);
  std::ranges::for_each(remarks.warnings, files.monitor.warn);
  if (remarks.empty_rows > 0) files.monitor.note(Concat("rows with no text: ", remarks.empty_rows));
}

}  // namespace arcwise
