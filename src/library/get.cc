#include <cstdlib>
#include <ranges>

#include "arcwise/get.h"
#include "arcwise/train.h"
#include "base/error.h"
#include "base/printable.h"
#include "base/unicode.h"
#include "conll/reader.h"
#include "conll/wording.h"
#include "conll/writer.h"
#include "engine/data_files.h"
#include "engine/families.h"
#include "engine/tree_task.h"
#include "io/download.h"
#include "io/output_file.h"
#include "io/tarball.h"
#include "library/languages.h"
#include "table/layout.h"

namespace arcwise {
namespace {

namespace fs = std::filesystem;

// A new hidden folder, which lasts as long as the object unless it is renamed.
class DraftFolder {
 public:
  explicit DraftFolder(const fs::path& parent) : path_(parent / ".download.XXXXXX") {
    std::error_code reported_below;
    create_directories(parent, reported_below);
    if (mkdtemp(path_.data()) == nullptr) Fail("cannot write to ", parent.native());
  }
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;
  ~DraftFolder() {
    std::error_code gone;
    fs::remove_all(path_, gone);
  }

  fs::path operator/(std::string_view name) const { return fs::path(path_) / name; }

 private:
  std::string path_;
};

// One release of one treebank.
struct Release {
  Release(std::string_view language, std::string_view number)
      : tag(Concat(number.starts_with('r') ? "" : "r", number)) {
    const std::optional<std::string> found = TreebankNamed(language);
    if (!found)
      FailUsage(
          "found ", Quote(language),
          ", expected a language such as German or de, or a treebank's name such as German-HDT");
    treebank = *found;
    if (tag.size() < 2 || tag.find_first_not_of("0123456789.", 1) != tag.npos)
      FailUsage("--release: found ", Quote(number), ", expected a release such as 2.15");
  }

  std::string FolderName() const { return Concat("UD_", treebank, "-", tag); }

  // It tells a finished download from a folder that is somebody else's.
  static constexpr std::string_view kStampFile = ".arcwise-treebank";
  std::string Stamp() const { return Concat("UD_", treebank, " ", tag, "\n"); }
  bool IsIn(const fs::path& folder) const {
    std::error_code absent;
    return is_regular_file(folder / kStampFile, absent) &&
           ReadWholeFile(folder / kStampFile) == Stamp();
  }

  std::string Url() const {
    const char* mirror = std::getenv("ARCWISE_UD_URL");  // NOLINT(concurrency-mt-unsafe)
    std::string_view base =
        mirror != nullptr && *mirror != '\0' ? mirror : "https://github.com/UniversalDependencies";
    if (base.ends_with('/')) base.remove_suffix(1);
    return Concat(base, "/UD_", treebank, "/archive/refs/tags/", tag, ".tar.gz");
  }

  std::string treebank;
  std::string tag;
};

bool IsOfTreebank(std::string_view file) {
  return !file.starts_with('.') && (file.ends_with(".conllu") || file.starts_with("README") ||
                                    file.starts_with("LICENSE") || file.starts_with("LICENCE"));
}

// Nothing is written until all has come and been checked.
void Fetch(const Release& release, const fs::path& folder, const v1::GetOptions& options) {
  constexpr size_t kLargestTreebank = size_t{4} << 30;
  if (release.IsIn(folder)) return;
  std::error_code error;
  if (exists(symlink_status(folder, error)))
    Fail(folder.native(), ": exists, and is not a download of ", release.FolderName(),
         "; name a new folder");
  const std::string url = release.Url();
  options.monitor.note(Concat("downloading ", release.FolderName()));
  std::map<std::string, std::string> files =
      FilesInTarball(Download(url, options.poll), url, kLargestTreebank, IsOfTreebank);
  if (std::ranges::none_of(files, [](const auto& file) { return file.first.ends_with(".conllu"); }))
    Fail(release.FolderName(), " has no .conllu files");
  files[std::string(Release::kStampFile)] = release.Stamp();

  const DraftFolder draft(folder.has_parent_path() ? folder.parent_path() : ".");
  create_directory(draft / "treebank", error);
  for (const auto& [name, bytes] : files) OutputFile(draft / "treebank" / name).Commit(bytes);
  rename(draft / "treebank", folder, error);  // Another process may have been quicker.
  if (!release.IsIn(folder)) Fail("cannot create ", folder.native(), ": ", error.message());
}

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
  std::string text;
  for (const Sentence& sentence : sentences) {
    const bool starts_paragraph = std::ranges::any_of(
        sentence.other_lines, [](const OtherLine& line) { return line.text.starts_with("# new"); });
    text += Concat(starts_paragraph ? "\n\n" : " ", TextOfSentence(sentence));
  }
  const DraftFolder draft(CacheOfArcwise());
  OutputFile(draft / "gold").Commit(gold);
  OutputFile(draft / "text").Commit(text);
  model.ParseFiles({draft / "text"}, draft / "parsed", {.text = true},
                   {.threads = options.threads, .poll = options.poll});
  return v1::Evaluate(draft / "gold", draft / "parsed");
}

}  // namespace

fs::path v1::GetTreebank(std::string_view language, const fs::path& folder,
                         const GetOptions& options) {
  const Release release(language, options.release);
  fs::path place = folder.empty() ? fs::path("treebanks") / release.FolderName() : folder;
  if (!place.has_filename()) place = place.parent_path();
  Fetch(release, place, options);
  return place;
}

v1::LanguageModel v1::Get(std::string_view language, const GetOptions& options) {
  const Release release(language, options.release);
  // A slip in the options should not wait for the download.
  SpecsOf({options.parser.value_or(std::string(DependencyTask().facts().default_preset))},
          options.settings, DependencyTask());
  const fs::path folder = CacheOfArcwise() / "treebanks" / release.FolderName();
  Fetch(release, folder, options);
  const std::string licence = LicenceIn(folder);
  options.monitor.note(Concat("its licence is ", licence, "; read the terms in ", folder.native(),
                              " before you share the model"));

  const TreebankFiles files = FindTreebankFiles(folder, "");
  if (files.train.empty()) Fail(release.treebank, " has no training data; name another treebank");
  if (LineIn(folder, {"README.md", "README.txt"}, "Includes text:") == "no")
    Fail(release.treebank,
         " comes without its words, which have to be licensed apart; name another treebank");
  const fs::path path = CachedModelOf(release.treebank);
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
  return {model, name, release.treebank, licence,
          files.test.empty() ? std::nullopt
                             : std::optional(ScoresFromText(model, files.test, options))};
}

}  // namespace arcwise
