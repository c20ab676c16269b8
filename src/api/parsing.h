#ifndef ARCWISE_API_PARSING_H_
#define ARCWISE_API_PARSING_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "api/annotator.h"

namespace arcwise {

// Parses sentences in memory, on all threads.
void ParseAll(const Model& model, std::span<Sentence> sentences);

// Each function is called for one block or chunk at a time, in order.
struct Stream {
  // The input is blocks of CoNLL, or chunks of plain text if `read_text` is set. Both end with
  // null.
  std::function<std::shared_ptr<const Block>()> read = {};
  std::function<std::optional<Chunk>()> read_text = {};
  TextOptions text = {};

  std::function<void(std::string_view)> write;

  // If set, an invalid sentence is reported here and passed through. Otherwise it is an error.
  std::function<void(const std::string&)> skip = {};

  // If set, sees the sentences before they are written, and may stop the stream by failing.
  std::function<void(std::span<const Sentence>)> inspect = {};

  bool retags = false;  // Whether to predict tags and lemmas even where the input has them.
  bool writes_json = false;

  // At most one of these: see api/confidence.h and api/ranking.h.
  bool gives_confidence = false;
  int ranks = 0;
};

struct StreamCounts {
  int64_t sentences = 0;
  int64_t words = 0;
};

// Parses on all threads and writes in order, holding a few blocks at a time.
StreamCounts ParseStream(const Model& model, const Stream& stream);

}  // namespace arcwise

#endif  // ARCWISE_API_PARSING_H_
