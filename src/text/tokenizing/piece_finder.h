#ifndef ARCWISE_TEXT_TOKENIZING_PIECE_FINDER_H_
#define ARCWISE_TEXT_TOKENIZING_PIECE_FINDER_H_

#include <string_view>
#include <vector>

#include "text/tokenizing/token.h"

namespace arcwise {

// Cuts UTF-8 text into the pieces that no token boundary may fall within: a run of letters, a
// number such as 1,250.75, a web or e-mail address, or else one grapheme cluster. Addresses and
// emoji are whole tokens. Takes linear time. Each thread needs its own.
class PieceFinder {
 public:
  void Find(std::string_view text, std::vector<Token>& pieces);

 private:
  void FindRuns(std::string_view text);

  Graphemes graphemes_;
  std::vector<Token> runs_;
};

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TOKENIZING_PIECE_FINDER_H_
