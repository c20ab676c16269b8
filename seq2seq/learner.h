#ifndef ARCWISE_SEQ2SEQ_LEARNER_H_
#define ARCWISE_SEQ2SEQ_LEARNER_H_

#include <memory>
#include <span>
#include <vector>

#include "dependency/parser_method.h"
#include "encoder/recurrent_net.h"
#include "seq2seq/decoder_net.h"
#include "seq2seq/symbols.h"

namespace arcwise::nn {

// The encoder and the decoder, for one thread of training.
class Seq2SeqLearner {
 public:
  // All arguments outlive the learner.
  Seq2SeqLearner(Parameters& parameters, const Seq2SeqSettings& settings, const InputTable& words,
                 const Symbols& symbols)
      : reverses_(settings.reverse),
        symbols_(symbols),
        encoder_(parameters, settings, words, nullptr),
        decoder_(parameters, settings, symbols.size()) {}

  // Adds the gradient of the sentences at `batch` to the layers', and returns their loss. It leaves
  // out those that would be parsed in pieces, and those that need a symbol which the net lacks.
  double Learn(std::span<const Sentence> sentences, std::span<const int> batch, Random& random);

 private:
  bool reverses_;
  const Symbols& symbols_;
  RecurrentNet encoder_;
  DecoderNet decoder_;
  Matrix d_encoded_;
};

std::unique_ptr<Trainer> NewSeq2SeqTrainer(const ParserJob& job, const Seq2SeqSettings& settings);

}  // namespace arcwise::nn

#endif  // ARCWISE_SEQ2SEQ_LEARNER_H_
