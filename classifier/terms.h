#ifndef ARCWISE_CLASSIFIER_TERMS_H_
#define ARCWISE_CLASSIFIER_TERMS_H_

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/hash.h"
#include "classification/word_splitter.h"
#include "linear/weight_table.h"
#include "model/archive.h"

namespace arcwise {

// A word, or a pair of neighbours. A text has each term once, however often it stands there.
struct Term {
  uint64_t key;
  int first;  // The index of its first word.
  bool is_pair;
};

class TermFinder {
 public:
  // The terms last until the next call, and no longer than `text`.
  std::span<const Term> Find(std::string_view text, bool with_pairs);

  std::string_view WordOf(const Term& term) const { return words_[term.first]; }
  std::string NameOf(const Term& term) const;

 private:
  WordSplitter splitter_;
  std::span<const std::string_view> words_;
  std::vector<Term> terms_;
  std::vector<uint64_t> seen_;
};

// Visits the key of each run of 2 to `longest` characters of a word that has a space
// at each end. `buffer` is its workspace.
template <typename Visit>
void ForEachNgram(std::string_view word, int longest, std::string& buffer, Visit visit) {
  buffer.assign(" ").append(word).append(" ");
  const auto next = [&](size_t at) {
    while (++at < buffer.size() && (buffer[at] & 0xC0) == 0x80) {
    }
    return at;
  };
  for (size_t start = 0; start < buffer.size(); start = next(start)) {
    size_t end = next(start);
    for (int length = 2; length <= longest && end < buffer.size(); ++length) {
      end = next(end);
      visit(~Hash({buffer.data() + start, end - start}));
    }
  }
}

// A row for each feature: its weight for each label times its value, which is its IDF, and last the
// square of that value. So one sum of rows gives a text's scores and its norm together.
struct FeatureWeights {
  explicit FeatureWeights(int labels) : table(labels + 1), biases(labels) {}

  // The archive may have fewer labels.
  FeatureWeights(const Archive& archive, int labels);
  void Save(ArchiveWriter& writer) const;

  int labels() const { return table.columns() - 1; }
  std::span<const float> operator[](int row) const {
    return table.weights().subspan(static_cast<size_t>(row) * table.columns(), table.columns());
  }

  ExactTable table;
  std::vector<float> biases;
};

// Rows are too short for a call to a kernel to pay.
inline void AddRow(std::span<const float> row, float factor, std::span<float> sum) {
  for (size_t i = 0; i < row.size(); ++i) sum[i] += factor * row[i];
}

}  // namespace arcwise

#endif  // ARCWISE_CLASSIFIER_TERMS_H_
