#ifndef ARCWISE_ENCODER_SUBWORDS_SUBWORDS_H_
#define ARCWISE_ENCODER_SUBWORDS_SUBWORDS_H_

#include <memory>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "model/archive.h"

namespace arcwise::nn {

// Cuts words into the pieces that a pretrained encoder has vectors for, just as Hugging Face's
// tokenisers do with words that are already split. It is immutable.
class Subwords {
 public:
  static constexpr std::string_view kKindKey = "pretrained/splitter/kind";
  static constexpr std::string_view kPiecesKey = "pretrained/splitter/pieces";
  static constexpr std::string_view kMarksKey = "pretrained/splitter/marks";

  // The subwords that stand for no text.
  struct Marks {
    int start;
    int end;
    int unknown;
  };

  // The archive outlives the result.
  static std::unique_ptr<const Subwords> Load(const Archive& archive);

  virtual ~Subwords() = default;

  int size() const { return size_; }
  const Marks& marks() const { return marks_; }

  // Appends the numbers of a word's subwords. There may be none. The time may grow with the square
  // of its length.
  virtual void Split(std::string_view word, std::vector<int>& subwords) const = 0;

 protected:
  static constexpr int kAbsent = -1;

  explicit Subwords(const Archive& archive);

  int Find(std::string_view piece) const {
    const auto found = numbers_.find(piece);
    return found != numbers_.end() ? found->second : kAbsent;
  }

 private:
  absl::flat_hash_map<std::string_view, int, std::hash<std::string_view>> numbers_;
  int size_ = 0;
  Marks marks_ = {};
};

// BERT's: the longest known start of each word, and so on (Wu et al. 2016). The flags say whether
// it drops control characters, parts Chinese characters, strips accents, and lowers the case.
inline constexpr std::string_view kWordPieceKind = "wordpiece";
inline constexpr std::string_view kWordPieceFlagsKey = "pretrained/splitter/flags";
std::unique_ptr<const Subwords> LoadWordPiece(const Archive& archive);

// RoBERTa's: bytes, merged pair by pair (Radford et al. 2019). A merge is two subwords and the one
// that they make, and the earliest goes first.
inline constexpr std::string_view kBytePairsKind = "byte-pairs";
inline constexpr std::string_view kMergesKey = "pretrained/splitter/merges";
std::unique_ptr<const Subwords> LoadBytePairs(const Archive& archive);

// XLM-R's, from SentencePiece: the likeliest pieces (Kudo 2018), after a table has normalised the
// characters.
inline constexpr std::string_view kUnigramKind = "unigram";
inline constexpr std::string_view kUnigramScoresKey = "pretrained/splitter/scores";
inline constexpr std::string_view kCharacterTableKey = "pretrained/splitter/characters";
std::unique_ptr<const Subwords> LoadUnigram(const Archive& archive);

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_SUBWORDS_SUBWORDS_H_
