#ifndef ARCWISE_LIBRARY_FILE_STREAM_H_
#define ARCWISE_LIBRARY_FILE_STREAM_H_

#include <functional>
#include <span>
#include <string_view>

#include "arcwise/model.h"
#include "engine/sources.h"
#include "engine/stream.h"

namespace arcwise {

// The files of a call that parses or searches.
Sources SourcesOf(const std::vector<std::filesystem::path>& paths, const v1::FileOptions& files,
                  v1::TextMode mode, Sources::Hint otherwise);

// Takes files through a stream, with the checks and the warnings that users are due.
struct FileStream {
  // Whether `render` is given the document of each sentence. Where a file marks none, its name
  // stands for the id or, with kIfSeveral and one file, nothing does.
  enum class Documents { kNo, kIfSeveral, kAlways };

  using Render = std::function<Stream::Delivery(std::span<const Sentence> sentences,
                                                std::span<const std::string_view> documents)>;

  // `fate` is what becomes of an invalid sentence that is skipped.
  void Run(const Render& render, std::string_view fate) const;

  const v1::Model* model;  // Null to read the trees that the files have.
  const Sources& sources;
  const v1::FileOptions& files;
  const v1::ParseOptions& options;
  Documents documents;
  bool has_offsets;
};

// Fails if writing the output would change one of the files or the model, which may be null.
void CheckOutputOf(const std::string& output, const Sources& sources, const v1::Model* model);

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_FILE_STREAM_H_
