#include "arcwise/model.h"

#include <dlfcn.h>

#include "api/confidence.h"
#include "base/error.h"
#include "base/threads.h"
#include "conll/reader.h"
#include "io/output_file.h"
#include "public/batch.h"
#include "public/parts.h"

namespace arcwise {
namespace {

std::filesystem::path FindLibraryFile() {
  Dl_info library{};
  dladdr(reinterpret_cast<const void*>(&FindLibraryFile), &library);
  std::error_code gone;
  return std::filesystem::canonical(library.dli_fname, gone);
}

// Found as the library loads, because the loader's name for it may be relative to a working folder
// that the program then leaves.
const auto& kLibraryFile = *new std::filesystem::path(FindLibraryFile());

Model LoadEnglish() {
  const std::filesystem::path path =
      (kLibraryFile.parent_path() / ARCWISE_MODELS_FROM_LIBRARY / "english.model")
          .lexically_normal();
  if (std::error_code absent; !exists(path, absent)) {
    Fail(path.native(),
         ": the built-in English model is missing; install Arcwise again, or name another model");
  }
  return Model::Load(path);
}

}  // namespace

void CheckIsNotATreebank(const std::string& path) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return;
  try {
    if (!SentenceReader({{path}}).Next()) return;
  } catch (const Error&) {
    return;
  }
  Fail(path, ": found a treebank, not a model, and will not overwrite it; name another output");
}

namespace v1 {

void Model::Parts::Check(const ParseOptions& options) const {
  CheckThreads(options.threads);
  if (options.confidence) CalibrationOf(model);  // For its errors.
  if (options.retag && !model.is_pipeline() && !model.spec().LearnsTags()) {
    FailUsage("--retag needs a model that tags; make one with train --pipeline");
  }
}

Model Model::Load() { return Model(std::make_shared<const Parts>(LoadEnglish(), true)); }

Model Model::Load(const std::filesystem::path& path) {
  std::error_code absent;
  const bool is_built_in = path == "english" && !is_regular_file(path, absent);
  return Model(
      std::make_shared<const Parts>(is_built_in ? LoadEnglish() : arcwise::Model::Load(path)));
}

Model Model::FromBytes(std::string bytes) {
  return Model(std::make_shared<const Parts>(arcwise::Model(Archive(std::move(bytes), "<model>"))));
}

std::string_view Model::bytes() const { return parts_->model.archive().bytes(); }

void Model::Save(const std::filesystem::path& path) const {
  CheckIsNotATreebank(path);
  OutputFile file(path);
  file.Commit(bytes());
}

std::string Model::parser() const { return parts_->model.spec().Name(); }
bool Model::is_pipeline() const { return parts_->model.is_pipeline(); }
bool Model::is_default() const { return parts_->is_default; }

std::vector<Sentence> Model::Parse(const Input& input, const ParseOptions& options) const {
  parts_->Check(options);
  return std::move(ParseBatch(*this, std::span(&input, 1), options)[0]).Take();
}

}  // namespace v1
}  // namespace arcwise
