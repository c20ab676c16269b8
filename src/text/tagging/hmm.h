#ifndef ARCWISE_TEXT_TAGGING_HMM_H_
#define ARCWISE_TEXT_TAGGING_HMM_H_

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "text/tagging/tag_set.h"
#include "text/tagging/tagger.h"
#include "text/tagging/viterbi.h"

namespace arcwise {

// The textbook tagger: a bigram hidden Markov model whose states are whole tags. Emissions are
// relative frequencies, and transitions are interpolated with unigrams as Witten & Bell (1991) do.
// An unknown word is read as a pseudo-word, which stands for rare words of its shape and ending.
class Hmm final : public Tagger {
 public:
  static constexpr std::string_view kKind = "hmm";

  // An archive holds each table of counts as rows of three numbers.
  static constexpr std::string_view kWordsKey = "text/tagger/words";
  static constexpr std::string_view kEmissionsKey = "text/tagger/emissions";  // Word, tag, count.
  static constexpr std::string_view kBigramsKey = "text/tagger/bigrams";      // Tag, next, count.

  // From the most specific to the one that stands for any word.
  static std::array<std::string, 4> PseudoWords(std::string_view form);

  explicit Hmm(const Archive& archive);

  std::unique_ptr<Worker> NewWorker() const override;

  // The logarithm of P(tag | previous). Either may be Lattice::kBoundary.
  float Transition(int previous, int tag) const;

  // The likeliest tags of a word, each with the logarithm of P(word | tag).
  std::span<const Lattice::Node> Emissions(std::string_view form) const;

 private:
  class HmmWorker;

  struct State {
    double count = 0;
    double successors = 0;  // How many different tags followed it.
  };

  void ReadBigrams(const Archive& archive);
  void ReadEmissions(const Archive& archive);
  const State& StateOf(int tag) const { return states_[tag - Lattice::kBoundary]; }

  TagSet tags_;
  Vocabulary words_;
  std::vector<State> states_;
  double total_ = 0;
  absl::flat_hash_map<std::pair<int, int>, int> bigrams_;
  std::vector<std::vector<Lattice::Node>> emissions_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_HMM_H_
