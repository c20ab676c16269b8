#ifndef ARCWISE_GET_H_
#define ARCWISE_GET_H_

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "arcwise/evaluate.h"
#include "arcwise/export.h"
#include "arcwise/model.h"

namespace arcwise::v1 {

// Nothing else in Arcwise touches the network. The variable ARCWISE_UD_URL names a mirror.

struct GetOptions {
  std::string release = "2.16";            // Of Universal Dependencies.
  std::optional<std::string> parser = {};  // As in TrainOptions.
  std::map<std::string, std::string, std::less<>> settings = {};
  int threads = 0;
  Monitor monitor = {};
  Poll poll = [] {};
};

struct LanguageModel {
  Model model;
  std::string name;  // For Model::Load().
  std::string treebank;
  std::string licence;           // Of the treebank.
  std::optional<Scores> scores;  // From the plain text of its test set, if it has one.
};

// What `arcwise get` does: downloads the treebank of a language, trains a pipeline on it, and keeps
// both in the user's cache. `language` is as in "German", "de" or "German-HDT".
ARCWISE_EXPORT LanguageModel Get(std::string_view language, const GetOptions& options = {});

// Only downloads it, into a new folder that appears whole or not at all. An earlier download there
// is used again. Returns the folder, which by default is treebanks/UD_NAME-rRELEASE.
ARCWISE_EXPORT std::filesystem::path GetTreebank(std::string_view language,
                                                 const std::filesystem::path& folder = {},
                                                 const GetOptions& options = {});

}  // namespace arcwise::v1

#endif  // ARCWISE_GET_H_
