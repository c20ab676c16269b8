#ifndef ARCWISE_SEARCH_H_
#define ARCWISE_SEARCH_H_

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "arcwise/export.h"
#include "arcwise/model.h"

namespace arcwise::v1 {

// A word of a dependency tree, or a node of a phrase-structure tree.
using Node = std::variant<Word, Tree>;

struct Match {
  std::string doc;  // The id of its document.
  Sentence sentence;
  Node node;                          // The first of the pattern.
  std::map<std::string, Node> named;  // An optional node that was not found is not here.
};

// What a column holds of a node: "word", "lemma" or "phrase" for all of them, or as in
// "object=phrase" for one. The last that applies counts.
using Showing = std::vector<std::string>;

// How files are searched. Trees are read as they are, and texts and tables are parsed.
struct SearchOptions {
  std::optional<Model> model = {};  // By default the built-in one.
  FileOptions files = {};           // Those that are about reading.
  ParseOptions parsing = {};
};

// What Pattern::WriteMatches() writes.
struct MatchFormat {
  enum class Kind {
    kText,  // A line for each match.
    kCsv,
    kConllu,  // Each sentence that has a match, once.
    kBrackets,
    kCount,
  };

  Kind kind = Kind::kText;
  Showing show = {};
  bool frequencies = false;  // As text or CSV: how often the named nodes show each thing.
  bool colour = false;
};

// A pattern in Semgrex, for dependency trees, or in Tregex, for phrases. It is immutable, copies
// share everything, and any number of threads may use it at once.
class ARCWISE_EXPORT Pattern {
 public:
  // Fails as bad usage, with the place of the fault.
  explicit Pattern(std::string_view text);

  std::vector<Match> Search(const Sentence& sentence) const { return Search({&sentence, 1}, ""); }
  std::vector<Match> Search(const Document& document) const {
    return Search(document.sentences, document.id);
  }
  std::vector<Match> Search(std::span<const Sentence> sentences, std::string_view doc) const;
  std::vector<Match> SearchFiles(const std::vector<std::filesystem::path>& inputs,
                                 const SearchOptions& options = {}) const;

  // What `arcwise search` does, in bounded memory. Returns the number of matches.
  int64_t WriteMatches(const std::vector<std::filesystem::path>& inputs,
                       const std::filesystem::path& output, const MatchFormat& format = {},
                       const SearchOptions& options = {}) const;

  // The names of the columns of its CSV, and a row for each of some matches. The cell of a node
  // that was not found is empty.
  std::vector<std::string> Columns() const;
  std::vector<std::vector<std::string>> Rows(std::span<const Match> matches,
                                             const Showing& show = {}) const;

  // For the library's own use.
  struct Parts;

 private:
  std::shared_ptr<const Parts> parts_;
};

}  // namespace arcwise::v1

#endif  // ARCWISE_SEARCH_H_
