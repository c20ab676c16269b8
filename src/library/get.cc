#include <algorithm>
#include <ranges>

#include "arcwise/get.h"
#include "arcwise/train.h"
#include "base/error.h"
#include "base/printable.h"
#include "conll/reader.h"
#include "conll/surface_text.h"
#include "conll/writer.h"
#include "engine/data_files.h"
#include "engine/families.h"
#include "engine/tree_task.h"
#include "io/draft_folder.h"
#include "io/output_file.h"
#include "library/languages.h"
#include "library/treebank_release.h"
#include "table/layout.h"

namespace arcwise {
namespace {

namespace fs = std::filesystem;

// The first line of a file that starts so, without that start.
std::string LineIn(const fs::path& folder, std::initializer_list<const char*> files,
                   std::string_view start) {
  for (const char* file : files) {
    std::error_code absent;
    const std::string text =
        is_regular_file(folder / file, absent) ? ReadWholeFile(folder / file) : "";
    for (const std::string_view line : Split(text, "\r\n")) {
      if (line.starts_with(start) && !Trimmed(line).empty())
        return Printable(Trimmed(line.substr(start.size())));
    }
  }
  return "";
}

std::string LicenceIn(const fs::path& folder) {
  const std::string named = LineIn(folder, {"README.md", "README.txt"}, "License:");
  const std::string first =
      named.empty() ? LineIn(folder, {"LICENSE.txt", "LICENSE", "LICENCE.txt"}, "") : named;
  return first.empty() ? "not stated" : first;
}

v1::Scores ScoresFromText(const v1::Model& model, const std::vector<std::string>& test,
                          const v1::GetOptions& options) {
  const std::vector<Sentence> sentences = ReadTreebank({test}).sentences;
  std::string gold;
  WriteSentences(sentences, gold);

  const DraftFolder draft(CacheOfArcwise());
  OutputFile(draft / "gold").Commit(gold);
  OutputFile(draft / "text").Commit(RunningTextOf(sentences));
  model.ParseFiles({draft / "text"}, draft / "parsed", {.text = true},
                   {.threads = options.threads, .poll = options.poll});
  return v1::Evaluate(draft / "gold", draft / "parsed");
}

}  // namespace

fs::path v1::GetTreebank(std::string_view language, const fs::path& folder,
                         const GetOptions& options) {
  const TreebankRelease release(language, options.release);
  fs::path place = folder.empty() ? fs::path("treebanks") / release.FolderName() : folder;
  if (!place.has_filename()) place = place.parent_path();
  release.Fetch(place, options);
  return place;
}

v1::LanguageModel v1::Get(std::string_view language, const GetOptions& options) {
  if (language.contains('-') && std::ranges::contains(kBuiltInModels, language))
    FailUsage(language, " is built in; name it with -m");
  const TreebankRelease release(language, options.release);
  // A slip in the options should not wait for the download.
  SpecsOf({options.parser.value_or(std::string(DependencyTask().facts().default_preset))},
          options.settings, DependencyTask());
  const fs::path folder = CacheOfArcwise() / "treebanks" / release.FolderName();
  release.Fetch(folder, options);
  const std::string licence = LicenceIn(folder);
  options.monitor.note(Concat("its licence is ", licence, "; read the terms in ", folder.native(),
                              " before you share the model"));

  const TreebankFiles files = FindTreebankFiles(folder, "");
  if (files.train.empty()) Fail(release.treebank(), " has no training data; name another treebank");
  if (LineIn(folder, {"README.md", "README.txt"}, "Includes text:") == "no")
    Fail(release.treebank(),
         " comes without its words, which have to be licensed apart; name another treebank");
  const fs::path path = CachedModelOf(release.treebank());
  std::error_code reported_by_training;
  create_directories(path.parent_path(), reported_by_training);
  const Model model =
      Train({files.train.begin(), files.train.end()}, {.parser = options.parser,
                                                       .settings = options.settings,
                                                       .dev = {files.dev.begin(), files.dev.end()},
                                                       .pipeline = true,
                                                       .output = path,
                                                       .threads = options.threads,
                                                       .monitor = options.monitor,
                                                       .poll = options.poll});

  std::string name = path.stem();
  if (const std::string bare = name.substr(0, name.find('-'));
      bare != "english" && FindCachedModel(bare) == path)
    name = bare;
  return {model, name, release.treebank(), licence,
          files.test.empty() ? std::nullopt
                             : std::optional(ScoresFromText(model, files.test, options))};
}

}  // namespace arcwise
