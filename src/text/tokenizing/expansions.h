#ifndef ARCWISE_TEXT_TOKENIZING_EXPANSIONS_H_
#define ARCWISE_TEXT_TOKENIZING_EXPANSIONS_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/archive.h"
#include "model/hashed_table.h"
#include "model/vocabulary.h"
#include "text/tokenizing/token.h"

namespace arcwise {

// The tokens that training showed to be several words. A rule is named by its words, joined by
// tabs:
//   "de<tab>le"  gives those words, in the token's case, as for "du";
//   "<tab>n't"   cuts that many characters off the token, as for "Didn't".
class Expansions {
 public:
  static constexpr int kOneWord = -1;
  static constexpr size_t kMostWords = 16;

  // The name of the rule that turns a folded form into these folded words, or "" if none can.
  static std::string RuleOf(std::string_view form, std::vector<std::string> words);

  Expansions() = default;
  explicit Expansions(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  void Add(std::string_view form, std::string_view rule);

  // The rule that would apply if a token with this folded form were several words, or kOneWord.
  int Find(std::string_view form) const;
  const std::string& name(int rule) const { return names_[rule]; }

 private:
  Vocabulary names_;
  HashedTable forms_;
  HashedTable endings_;  // With these, format version 1 does the work of the Splitter.
};

// The words of a token that has an expansion.
std::vector<std::string> WordsOf(const Token& token);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_EXPANSIONS_H_
