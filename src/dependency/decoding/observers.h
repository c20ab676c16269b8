#ifndef ARCWISE_DEPENDENCY_DECODING_OBSERVERS_H_
#define ARCWISE_DEPENDENCY_DECODING_OBSERVERS_H_

#include <functional>
#include <span>

#include "dependency/decoding/decoder.h"
#include "dependency/decoding/pieces.h"
#include "model/insight.h"

namespace arcwise {

// Sees the scores of each piece of each sentence, and the heads that were decoded from them.
using PieceObserver = std::function<void(int sentence, Piece piece, const ArcScores& scores,
                                         std::span<const int> heads)>;

// Sets the margin of each head over the best that the word could have had instead.
PieceObserver MarginObserver(std::span<Margins> margins);

// Lists every head of each word of one sentence.
PieceObserver CandidateObserver(Trace& trace);

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_DECODING_OBSERVERS_H_
