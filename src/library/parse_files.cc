#include <memory>
#include <mutex>
#include <ranges>
#include <utility>

#include "arcwise/model.h"
#include "base/error.h"
#include "brackets/reader.h"
#include "brackets/writer.h"
#include "conll/block_reader.h"
#include "conll/documents.h"
#include "conll/json_writer.h"
#include "conll/writer.h"
#include "dependency/tag_check.h"
#include "engine/stream.h"
#include "io/output_file.h"
#include "library/file_stream.h"
#include "library/parts.h"
#include "library/word_rows.h"

namespace arcwise {
namespace {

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
  bool is_conllu;
  bool is_brackets;
  bool needs_misc;
  std::optional<Layout> common_layout;  // Otherwise each sentence keeps its own.
  std::optional<WordRows> rows;

  void Render(std::span<const Sentence> sentences, std::span<const std::string_view> documents,
              std::string& text) const {
    if (rows) return rows->Append(sentences, documents, text);
    if (is_brackets && !is_json) return WriteBrackets(sentences, text);

    // CoNLL-U Plus keeps its further columns.
    const bool converts =
        is_conllu && !sentences.empty() && !sentences[0].block->layout.Has(Column::kOther);
    const std::optional<Layout> layout = converts ? Layout::Conllu() : common_layout;
    for (const Sentence& sentence : needs_misc && !is_json ? sentences : sentences.first(0)) {
      if (sentence.words.empty() || (layout ? *layout : sentence.block->layout).Has(Column::kMisc))
        continue;
      Fail(sentence.Place(),
           ": found no MISC column to hold confidences; add one, or write JSON Lines");
    }
    is_json ? WriteJsonLines(sentences, text, documents) : WriteSentences(sentences, text, layout);
  }
};

}  // namespace

void v1::Model::ParseFiles(const std::vector<std::filesystem::path>& inputs,
                           const std::filesystem::path& output, const FileOptions& files,
                           const ParseOptions& options) const {
  parts_->Check(options);
  if (int{files.json} + int{files.csv} + int{files.conllu} > 1)
    FailUsage("found several of json, csv and conllu, expected one format");
  const bool gives_phrases = this->gives_phrases();
  if (files.conllu && gives_phrases)
    FailUsage("found a model of phrases, which CoNLL-U cannot hold; write brackets");
  Sources sources = SourcesOf(inputs, files, options.mode, Sources::Hint::kTrees);
  CheckOutputOf(output, sources, this);
  OutputFile file(output);

  const bool is_text = sources.kind != Sources::Kind::kTrees;
  const bool has_offsets =
      files.offsets || (is_text && (files.csv || (gives_phrases && files.json)));
  const bool keeps_columns = !is_text && !files.json && !files.csv && !gives_phrases &&
                             !StartsWithTree(sources.inputs.Peek());
  const OutputFormat format = {
      files.json,
      files.conllu,
      gives_phrases,
      options.confidence,
      keeps_columns ? CommonLayout(sources.inputs) : std::nullopt,
      files.csv ? std::optional(WordRows{has_offsets, options.confidence, files.nbest > 0})
                : std::nullopt};
  if (options.confidence && !Calibration::IsIn(parts_->model.archive()))
    files.monitor.warn("confidences follow other treebanks; train again to fit them to yours");

  // The header waits for the first rows, so that input that is refused leaves none.
  std::string header = format.rows ? format.rows->Header() : "";
  SpareStrings spares;
  const auto render = [&](std::span<const arcwise::Sentence> sentences,
                          std::span<const std::string_view> documents) -> Stream::Delivery {
    std::string text = spares.Take();
    format.Render(sentences, documents, text);
    return [&, text = std::move(text)] mutable {
      if (!header.empty()) file.Write(std::exchange(header, ""));
      file.Write(text);
      spares.Return(std::move(text));
    };
  };
  using enum FileStream::Documents;
  FileStream{
      this,       sources, files, options, files.csv ? kAlways : (files.json ? kIfSeveral : kNo),
      has_offsets}
      .Run(render, is_text ? "left unparsed" : "passed through unparsed");
  file.Commit(header);
}

std::vector<v1::Document> v1::Model::ParseDocuments(
    const std::vector<std::filesystem::path>& inputs, const FileOptions& files,
    const ParseOptions& options) const {
  parts_->Check(options);
  const Sources sources = SourcesOf(inputs, files, options.mode, Sources::Hint::kNone);
  const TagCheck tag_check(parts_->parser().scheme(), parts_->parser().parser().needs(),
                           is_pipeline());
  std::vector<Document> all;
  const auto render = [&](std::span<const arcwise::Sentence> sentences,
                          std::span<const std::string_view> documents) -> Stream::Delivery {
    std::vector<std::tuple<std::string, bool, Sentence>> found;
    for (const auto& [sentence, id] : std::views::zip(sentences, documents)) {
      if (sentence.words.empty() || tag_check.LacksTags(sentence)) continue;
      found.emplace_back(id, StartsDocument(sentence),
                         std::make_shared<const Sentence::Parts>(sentence, parts_->model));
    }
    return [&, found = std::move(found)] {
      for (const auto& [id, is_first, sentence] : found) {
        if (is_first || all.empty() || all.back().id != id) all.push_back({id, {}});
        all.back().sentences.push_back(sentence);
      }
    };
  };
  FileStream{this, sources, files, options, FileStream::Documents::kAlways, files.offsets}.Run(
      render, "left out");
  return all;
}

}  // namespace arcwise
