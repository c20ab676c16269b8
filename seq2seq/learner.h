#ifndef ARCWISE_SEQ2SEQ_LEARNER_H_
#define ARCWISE_SEQ2SEQ_LEARNER_H_

#include <memory>
#include <span>
#include <vector>

#include "dependency/parser_method.h"
#include "encoder/recurrent_net.h"
#include "seq2seq/decoder_net.h"

namespace arcwise::nn {

// The encoder and the decoder, for one thread of training.
class Seq2SeqLearner {
 public:
  // There is a target for each sentence. All arguments outlive the learner.
  Seq2SeqLearner(Parameters& parameters, const Seq2SeqSettings& settings, const InputTable& words,
                 int symbols, std::span<const Sentence> sentences,
                 std::span<const std::vector<int>> targets)
      : reverses_(settings.reverse),
        sentences_(sentences),
        targets_(targets),
        encoder_(parameters, settings, words, nullptr),
        decoder_(parameters, settings, symbols) {}

  // Adds the gradient of the sentences at `batch` to the layers', and returns their loss. It leaves
  // out those that would be parsed in pieces.
  double Learn(std::span<const int> batch, Random& random);

 private:
  bool reverses_;
  std::span<const Sentence> sentences_;
  std::span<const std::vector<int>> targets_;
  RecurrentNet encoder_;
  DecoderNet decoder_;
  Matrix d_encoded_;
};

std::unique_ptr<Trainer> NewSeq2SeqTrainer(const ParserJob& job, const Seq2SeqSettings& settings);

}  // namespace arcwise::nn

#endif  // ARCWISE_SEQ2SEQ_LEARNER_H_
