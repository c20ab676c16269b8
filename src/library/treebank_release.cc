#include "library/treebank_release.h"

#include <algorithm>
#include <cstdlib>

#include "base/error.h"
#include "base/unicode.h"
#include "io/download.h"
#include "io/draft_folder.h"
#include "io/input_file.h"
#include "io/output_file.h"
#include "io/tarball.h"
#include "library/languages.h"

namespace arcwise {
namespace {

constexpr size_t kLargestTreebank = size_t{4} << 30;

// It tells a finished download from a folder that is somebody else's.
constexpr std::string_view kStampFile = ".arcwise-treebank";

bool IsOfTreebank(std::string_view file) {
  return !file.starts_with('.') && (file.ends_with(".conllu") || file.starts_with("README") ||
                                    file.starts_with("LICENSE") || file.starts_with("LICENCE"));
}

}  // namespace

TreebankRelease::TreebankRelease(std::string_view language, std::string_view number)
    : treebank_(TreebankNamed(language).value_or("")),
      tag_(Concat(number.starts_with('r') ? "" : "r", number)) {
  if (treebank_.empty())
    FailUsage(
        "found ", Quote(language),
        ", expected a language such as German or de, or a treebank's name such as German-HDT");
  if (tag_.size() < 2 || tag_.find_first_not_of("0123456789.", 1) != tag_.npos)
    FailUsage("--release: found ", Quote(number), ", expected a release such as 2.15");
}

std::string TreebankRelease::FolderName() const { return Concat("UD_", treebank_, "-", tag_); }

std::string TreebankRelease::Stamp() const { return Concat("UD_", treebank_, " ", tag_, "\n"); }

bool TreebankRelease::IsIn(const std::filesystem::path& folder) const {
  std::error_code absent;
  return is_regular_file(folder / kStampFile, absent) &&
         ReadWholeFile(folder / kStampFile) == Stamp();
}

std::string TreebankRelease::Url() const {
  const char* mirror = std::getenv("ARCWISE_UD_URL");  // NOLINT(concurrency-mt-unsafe)
  std::string_view base =
      mirror != nullptr && *mirror != '\0' ? mirror : "https://github.com/UniversalDependencies";
  if (base.ends_with('/')) base.remove_suffix(1);
  return Concat(base, "/UD_", treebank_, "/archive/refs/tags/", tag_, ".tar.gz");
}

void TreebankRelease::Fetch(const std::filesystem::path& folder,
                            const v1::GetOptions& options) const {
  if (IsIn(folder)) return;
  std::error_code error;
  if (exists(symlink_status(folder, error)))
    Fail(folder.native(), ": exists, and is not a download of ", FolderName(),
         "; name a new folder");
  options.monitor.note(Concat("downloading ", FolderName()));
  std::map<std::string, std::string> files =
      FilesInTarball(Download(Url(), options.poll), Url(), kLargestTreebank, IsOfTreebank);
  if (std::ranges::none_of(files, [](const auto& file) { return file.first.ends_with(".conllu"); }))
    Fail(FolderName(), " has no .conllu files");
  files[std::string(kStampFile)] = Stamp();

  const DraftFolder draft(folder.has_parent_path() ? folder.parent_path() : ".");
  create_directory(draft / "treebank", error);
  for (const auto& [name, bytes] : files) OutputFile(draft / "treebank" / name).Commit(bytes);
  rename(draft / "treebank", folder, error);  // Another process may have been quicker.
  if (!IsIn(folder)) Fail("cannot create ", folder.native(), ": ", error.message());
}

}  // namespace arcwise
