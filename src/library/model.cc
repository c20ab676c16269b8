#include <dlfcn.h>

#include "arcwise/model.h"
#include "base/error.h"
#include "base/threads.h"
#include "classification/classifier.h"
#include "conll/reader.h"
#include "dependency/confidence.h"
#include "engine/data_files.h"
#include "engine/families.h"
#include "io/input_file.h"
#include "io/output_file.h"
#include "library/batch.h"
#include "library/languages.h"
#include "library/parts.h"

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
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): only for want of memory.
const auto& kLibraryFile = *new std::filesystem::path(FindLibraryFile());

Model LoadBuiltIn(std::string_view name) {
  const std::filesystem::path path =
      (kLibraryFile.parent_path() / ARCWISE_MODELS_FROM_LIBRARY / Concat(name, ".model"))
          .lexically_normal();
  if (std::error_code absent; !exists(path, absent)) {
    Fail(path.native(),
         ": the built-in English model is missing; install Arcwise again, or name another model");
  }
  return LoadModel(Archive::Map(path));
}

}  // namespace

void CheckIsNotDataFile(const std::string& path) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return;
  try {
    Inputs inputs = {{path}};
    const std::string_view start = inputs.Peek();
    const auto recognizes = [&](const Task* task) { return task->Recognizes(start); };
    if (!IsNamedAsTable(path) && std::ranges::none_of(Tasks(), recognizes) &&
        !SentenceReader(inputs).Next())
      return;
  } catch (const Error&) {
    return;
  }
  Fail(
      path,
      ": found a treebank or a table, not a model, and will not overwrite it; name another output");
}

namespace v1 {

Model::Parts::Parts(arcwise::Model core, bool unchosen)
    : model(std::move(core)), is_default(unchosen) {
  if (ParserModel::Fits(model)) annotators = std::make_unique<AnnotatorPool>(ParserModel(model));
}

const ParserModel& Model::Parts::parser() const {
  if (!annotators) static_cast<void>(ParserModel(model));  // For its error.
  return annotators->model();
}

void Model::Parts::Check(const ParseOptions& options) const {
  const ParserModel& core = parser();
  CheckThreads(options.threads);
  if (options.confidence) CalibrationOf(core);  // For its errors.
  if (options.retag && !core.is_pipeline() && !ParserMethodOf(core.spec()).learns_tags()) {
    FailUsage("--retag needs a model that tags; make one with train --pipeline");
  }
}

Model Model::Load() {
  return Model(std::make_shared<const Parts>(LoadBuiltIn(kBuiltInModels[0]), true));
}

Model Model::Load(const std::filesystem::path& path) {
  std::error_code absent;
  const bool is_name = !exists(path, absent) || IsFolder(path);
  if (is_name && std::ranges::contains(kBuiltInModels, path.native()))
    return Model(std::make_shared<const Parts>(LoadBuiltIn(path.native())));
  const auto cached = is_name ? FindCachedModel(path.native()) : std::nullopt;
  if (is_name && !cached && !path.native().contains('-') && TreebankNamed(path.native()))
    Fail(path.native(),
         ": cannot open: there is no such file, and no model of this language yet; make one with "
         "arcwise get ",
         path.native());
  return Model(std::make_shared<const Parts>(LoadModel(Archive::Open(cached.value_or(path)))));
}

Model Model::FromBytes(std::string bytes) {
  return Model(
      std::make_shared<const Parts>(LoadModel(Archive::FromBytes(std::move(bytes), "<model>"))));
}

std::string_view Model::bytes() const { return parts_->model.archive().bytes(); }

void Model::Save(const std::filesystem::path& path) const {
  CheckIsNotDataFile(path);
  OutputFile file(path);
  file.Commit(bytes());
}

std::string Model::parser() const { return parts_->model.spec().Name(); }
bool Model::is_pipeline() const { return parts_->annotators && parts_->parser().is_pipeline(); }
bool Model::gives_phrases() const {
  return parts_->annotators && parts_->parser().scheme().has_phrases();
}
bool Model::is_classifier() const { return parts_->model.spec().family().task == kLabelTask; }
bool Model::is_default() const { return parts_->is_default; }

std::vector<Sentence> Model::Parse(const Input& input, const ParseOptions& options) const {
  parts_->Check(options);
  return std::move(ParseBatch(*this, std::span(&input, 1), options)[0]).Take();
}

}  // namespace v1
}  // namespace arcwise
