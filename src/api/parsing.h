#ifndef ARCWISE_API_PARSING_H_
#define ARCWISE_API_PARSING_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "api/model.h"
#include "api/tag_check.h"
#include "conll/block.h"

namespace arcwise {

// Parses on the calling thread. Each thread needs its own; all may share one model.
class Annotator {
 public:
  explicit Annotator(Model model);

  // Sets HEAD and DEPREL, whose text then lies in the model. A sentence that lacks the tags that
  // the model needs is an error or, if `skipped` is given, is noted there and left as it is.
  void Parse(std::span<Sentence> sentences, Skipped* skipped = nullptr);

 private:
  Model model_;
  TagCheck tag_check_;
  std::unique_ptr<Parser::Worker> worker_;
};

// Parses sentences in memory, on all threads.
void ParseAll(const Model& model, std::span<Sentence> sentences);

struct Stream {
  std::function<std::shared_ptr<const Block>()> read;  // Null at the end.
  std::function<void(std::string_view)> write;

  // If set, an invalid sentence is reported here and passed through. Otherwise it is an error.
  std::function<void(const std::string&)> skip = {};
};

struct StreamCounts {
  int64_t sentences = 0;
  int64_t words = 0;
};

// Parses blocks on all threads and writes them in order, holding a few at a time.
StreamCounts ParseStream(const Model& model, const Stream& stream);

}  // namespace arcwise

#endif  // ARCWISE_API_PARSING_H_
