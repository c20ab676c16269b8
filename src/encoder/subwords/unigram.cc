#include <unicode/uchar.h>

#include <algorithm>
#include <limits>
#include <string>

#include "base/strings.h"
#include "base/unicode.h"
#include "encoder/subwords/character_table.h"
#include "encoder/subwords/subwords.h"

namespace arcwise::nn {
namespace {

constexpr std::string_view kWordStart = "▁";

class Unigram final : public Subwords {
 public:
  explicit Unigram(const Archive& archive)
      : Subwords(archive),
        scores_(archive.Array<double>(kUnigramScoresKey, size())),
        unknown_score_(std::ranges::min(scores_) - 10),
        characters_(archive.Text(kCharacterTableKey)) {}

  void Split(std::string_view word, std::vector<int>& subwords) const override {
    const std::string text = characters_.Apply(word) + ' ';
    for (size_t start = 0, next = 0; next < text.size();) {
      const size_t here = next;
      if (u_isUWhiteSpace(ReadCharacter(text, next)) == 0) continue;
      const std::string_view run = std::string_view(text).substr(start, here - start);
      if (!run.empty())
        SplitRun(Concat(run.starts_with(kWordStart) ? "" : kWordStart, run), subwords);
      start = next;
    }
  }

 private:
  // The best way to cut the text up to some byte.
  struct Path {
    double score = 0;
    size_t last_start = 0;
    int last = kAbsent;
  };

  // By the Viterbi algorithm. Unknown characters in a row become one subword.
  void SplitRun(std::string_view run, std::vector<int>& subwords) const {
    constexpr size_t kLongestPiece = 64;  // SentencePiece makes none of more than 16 characters.
    std::vector<Path> best(run.size() + 1);
    for (size_t start = 0, second = 0; start < run.size(); start = second) {
      ReadCharacter(run, second);
      for (size_t end = second; end <= std::min(run.size(), start + kLongestPiece); ++end) {
        const int piece = Find(run.substr(start, end - start));
        if (piece == kAbsent && end > second) continue;
        const double score =
            best[start].score + (piece != kAbsent ? scores_[piece] : unknown_score_);
        if (best[end].last == kAbsent || score > best[end].score)
          best[end] = {score, start, piece != kAbsent ? piece : marks().unknown};
      }
    }
    const ptrdiff_t before = std::ssize(subwords);
    for (size_t end = run.size(); end > 0; end = best[end].last_start) {
      const bool is_repeated = std::ssize(subwords) > before && subwords.back() == best[end].last;
      if (!is_repeated || best[end].last != marks().unknown) subwords.push_back(best[end].last);
    }
    std::reverse(subwords.begin() + before, subwords.end());
  }

  std::span<const double> scores_;
  double unknown_score_;
  CharacterTable characters_;
};

}  // namespace

std::unique_ptr<const Subwords> LoadUnigram(const Archive& archive) {
  return std::make_unique<Unigram>(archive);
}

}  // namespace arcwise::nn
