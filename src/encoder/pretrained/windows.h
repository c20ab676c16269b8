#ifndef ARCWISE_ENCODER_PRETRAINED_WINDOWS_H_
#define ARCWISE_ENCODER_PRETRAINED_WINDOWS_H_

#include <span>
#include <vector>

#include "conll/sentence.h"
#include "encoder/subwords/subwords.h"

namespace arcwise::nn {

// Sentences as the sequences of subwords that a transformer reads, each between the marks of a
// start and an end. A sentence that is too long for one is read in several that overlap by a
// quarter, and each of its words is taken from the one that it is further inside.
class Windows {
 public:
  // No more bytes of a word are read, and no more subwords.
  static constexpr size_t kLongestWord = 100;

  // `subwords` outlives this object. A window has at most `longest` of them, the marks included.
  Windows(const Subwords& subwords, int longest) : splitter_(subwords), room_(longest - 2) {}

  void Clear();
  void Add(std::span<const Word> sentence);

  // Of all the windows, one after the other.
  std::span<const int> subwords() const { return subwords_; }
  std::span<const int> lengths() const { return lengths_; }

  // For each word, the place of its first subword among those. They ascend.
  std::span<const int> places() const { return places_; }

 private:
  const Subwords& splitter_;
  int room_;
  std::vector<int> subwords_;
  std::vector<int> lengths_;
  std::vector<int> places_;
  std::vector<int> whole_;  // The subwords of one sentence.
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_PRETRAINED_WINDOWS_H_
