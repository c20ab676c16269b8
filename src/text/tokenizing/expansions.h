#ifndef ARCWISE_TEXT_TOKENIZING_EXPANSIONS_H_
#define ARCWISE_TEXT_TOKENIZING_EXPANSIONS_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/archive.h"
#include "model/hashed_table.h"
#include "model/vocabulary.h"
#include "text/tokenizing/token.h"

namespace arcwise {

// The ways in which a token may be several words. A rule is named by its words, joined by tabs:
//   "de<tab>le"  gives those words, in the token's case, as for "du";
//   "<tab>n't"   cuts that many characters off the token, as for "Didn't".
class Expansions {
 public:
  static constexpr int kLongestEnding = 6;
  static constexpr size_t kMostWords = 16;

  Expansions() = default;
  explicit Expansions(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  // Both take folded text. A rule for a whole form goes before any for its endings.
  void AddForm(std::string_view form, std::string_view rule);
  void AddEnding(std::string_view ending, std::string_view rule);

  // The rule that would apply if a token with this folded form were several words, or kOneWord.
  int Find(std::string_view form) const;

  const std::string& name(int rule) const { return names_[rule]; }
  int CountWords(const Token& token) const;

  // The words of a token that has a rule from Find().
  std::vector<std::string> WordsOf(const Token& token) const;

 private:
  void NoteEnding(std::string_view rule);
  bool Fits(int rule, std::string_view form) const;

  Vocabulary names_;
  HashedTable forms_;
  HashedTable endings_;
  int longest_ending_ = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_EXPANSIONS_H_
