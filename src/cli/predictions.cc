#include "cli/predictions.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "absl/strings/ascii.h"
#include "base/error.h"
#include "engine/families.h"
#include "io/signature.h"

namespace arcwise {
namespace {

void CheckDestination(const std::string& path, std::span<const std::string> inputs) {
  CheckIsNotAnInput(path, inputs);
  const OutputFile trial(path);
}

}  // namespace

Option ForceOption() {
  return {"force", "", "let predictions replace a file that Arcwise did not write"};
}

void CheckMayOverwrite(const std::string& path, const Arguments& arguments) {
  const OutputFile trial(path);
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent) || std::filesystem::is_empty(path)) return;
  if (arguments.Has("force") || IsSigned(path)) return;
  Fail(path,
       ": found a file that is not known to be earlier predictions, and will not overwrite it; "
       "name another output, or add --force");
}

void WritePredictions(const Task& task, const Examples& predictions, const std::string& path) {
  OutputFile(path).Commit(task.Write(predictions));
  Sign(path);
}

std::vector<Destination> PrepareDestinations(const Arguments& arguments,
                                             std::span<const Spec> specs,
                                             std::span<const std::string> inputs,
                                             const Splits& splits) {
  std::vector<Destination> destinations(specs.size());
  if (!arguments.Has("keep") && !splits.is_blind) return destinations;
  const std::filesystem::path folder = arguments.Get("keep", "predictions");
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) Fail(folder.native(), ": cannot make the folder: ", error.message());

  std::set<std::string> stems;
  for (size_t i = 0; i < specs.size(); ++i) {
    std::string stem = specs[i].Name().substr(0, 200);
    std::replace_if(
        stem.begin(), stem.end(),
        [](unsigned char c) { return c != '.' && !absl::ascii_isalnum(c); }, '-');
    while (!stems.insert(stem).second) stem += Concat("-", i + 1);
    auto& [model, predictions] = destinations[i];
    predictions = folder / Concat(stem, ".", splits.task.facts().extensions.front());
    CheckIsNotAnInput(predictions, inputs);
    CheckMayOverwrite(predictions, arguments);
    if (!arguments.Has("keep") || splits.folds() > 1) continue;
    model = folder / (stem + ".model");
    CheckDestination(model, inputs);
  }
  return destinations;
}

}  // namespace arcwise
