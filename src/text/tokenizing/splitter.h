#ifndef ARCWISE_TEXT_TOKENIZING_SPLITTER_H_
#define ARCWISE_TEXT_TOKENIZING_SPLITTER_H_

#include <bit>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/hash.h"
#include "linear/linear_model.h"
#include "model/archive.h"
#include "model/hashed_table.h"
#include "model/vocabulary.h"

namespace arcwise {

// What is known of how tokens fall into words. All its text is folded.
struct SplitTables {
  // What training showed of a word.
  struct Use {
    uint32_t is_token : 1;  // It stood alone.
    uint32_t leads : 1;     // It stood before another word in several different tokens.
    uint32_t follows : 1;   // Or after one.
    uint32_t tokens : 5;    // The different ones that had it, as far as these bits count.
    uint32_t tag : 24;      // A hash of its usual one.
  };
  // Where one word ends and another starts, the token has `from` and the words have `to`, which
  // holds a tab for each boundary. Most often there is no more than that tab.
  struct Cut {
    std::string from;
    std::string to;

    auto operator<=>(const Cut&) const = default;
  };

  SplitTables() = default;
  explicit SplitTables(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  Use UseOf(std::string_view word) const {
    return std::bit_cast<Use>(uses.Find(Hash(word)).value_or(0));
  }

  static size_t RowOf(std::string_view word, bool follows) {
    return follows ? 256 + static_cast<uint8_t>(word.back()) : static_cast<uint8_t>(word[0]);
  }
  static uint32_t BitOf(std::string_view word) {
    return uint32_t{1} << std::min<size_t>(word.size(), 31);
  }
  bool IsClitic(std::string_view word, bool follows) const {
    if (word.empty() || (clitics[RowOf(word, follows)] & BitOf(word)) == 0) return false;
    return follows ? UseOf(word).follows : UseOf(word).leads;
  }

  std::vector<Cut> cuts;
  HashedTable uses;
  // Of the words that lead, and of those that follow: a bit for each pair of a length in bytes and
  // an outer byte. It spares most look-ups.
  std::array<uint32_t, 512> clitics = {};
};

const Notation& SplitNotation();

// Splits a token that training never saw into words, for one thread. Each word that might be in it
// gets a score, and Viterbi's algorithm finds the best row of them, as in a semi-Markov model.
class Splitter {
 public:
  // One of the cuts, in its place.
  struct Boundary {
    static constexpr int kEdge = -1;  // Of the token.

    size_t start;
    size_t end;
    int cut;

    bool operator==(const Boundary&) const = default;
  };

  // The tables outlive the object.
  explicit Splitter(const SplitTables& tables) : tables_(tables) { no_words_.Clear(); }

  // Takes up a folded form, which must last, and says whether it could be several words.
  // For a token of the training data, `own` has its words, so that it counts as unseen, as does any
  // `hidden` word.
  bool Start(std::string_view form, bool is_capitalized, std::span<const std::string> own = {},
             std::string_view hidden = "");

  // The scores of the items last until the next call.
  std::span<float> Score(const LinearModel& model);
  // The items of the best row of words, by those scores, and of the row with these boundaries, if
  // there is one.
  std::vector<int> BestItems() const;
  std::vector<int> ItemsOf(std::span<const Boundary> inner) const;
  std::vector<std::string> WordsOf(std::span<const int> items) const;

  const WordTable& words() const { return no_words_; }
  const Items& items() const { return items_; }

 private:
  void FindBoundaries();
  void KeepBoundariesOfClitics();
  // Empty if there is none. It lasts until the next call.
  std::string_view WordBetween(const Boundary& left, const Boundary& right);
  void AddItem(const Boundary& left, const Boundary& right, std::string_view word);
  uint32_t ClassOf(std::string_view word) const;

  const SplitTables& tables_;
  std::string_view form_;
  bool is_capitalized_ = false;
  std::span<const std::string> own_;
  std::string_view hidden_;
  std::vector<Boundary> boundaries_;
  std::vector<std::pair<int, int>> spans_;  // For each item, its two boundaries.
  WordTable no_words_{WordNeeds()};
  Items items_{SplitNotation()};
  ClassScores scores_;
  std::string buffer_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_SPLITTER_H_
