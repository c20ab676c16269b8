#ifndef ARCWISE_TEXT_TAGGING_TRELLIS_H_
#define ARCWISE_TEXT_TAGGING_TRELLIS_H_

#include <string>
#include <vector>

namespace arcwise {

// One run of Viterbi over a sentence, for people to read.
struct Trellis {
  struct Cell {
    int word;  // From 1. The cell after the last word is the end of the sentence.
    std::string tag;
    float score;           // Of this tag for this word.
    double path_score;     // Of the best path that ends here.
    std::string previous;  // The tag that it comes from.
    bool is_chosen;
  };

  std::string title;
  std::vector<Cell> cells;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_TRELLIS_H_
