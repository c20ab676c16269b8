#ifndef ARCWISE_LIBRARY_SEARCH_FILES_H_
#define ARCWISE_LIBRARY_SEARCH_FILES_H_

#include <optional>

#include "arcwise/search.h"
#include "library/file_stream.h"
#include "model/model.h"
#include "search/pattern.h"

namespace arcwise {

// The files of a search, and the model that they need, if any.
class SearchedFiles {
 public:
  // The options outlive it.
  SearchedFiles(const std::vector<std::filesystem::path>& inputs, const v1::SearchOptions& options);

  void CheckOutput(const std::string& output) const { CheckOutputOf(output, sources_, model()); }
  void Run(const FileStream::Render& render) const;

  std::optional<Model> core_model() const;

 private:
  const v1::Model* model() const { return model_ ? &*model_ : nullptr; }

  const v1::SearchOptions& options_;
  Sources sources_;
  std::optional<v1::Model> model_;
};

// Returns their number.
int64_t WriteMatchesOf(const search::Pattern& pattern, const v1::MatchFormat& format,
                       const SearchedFiles& files, const std::string& output);

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_SEARCH_FILES_H_
