#ifndef ARCWISE_API_MODEL_H_
#define ARCWISE_API_MODEL_H_

#include <memory>
#include <string>

#include "api/parser_spec.h"
#include "model/archive.h"
#include "model/parser.h"
#include "model/scheme.h"

namespace arcwise {

struct TextStages;

// A trained parser, ready to use; in a pipeline, with the stages that lead to it from plain text.
// It is immutable, and copies share everything.
class Model {
 public:
  static Model Load(const std::string& path) { return Model(Archive::Open(path)); }
  explicit Model(Archive archive);

  const Archive& archive() const { return parts_->archive; }
  const ParserSpec& spec() const { return parts_->spec; }
  const Scheme& scheme() const { return parts_->scheme; }
  const Parser& parser() const { return *parts_->parser; }

  bool is_pipeline() const { return parts_->stages != nullptr; }

  // Fails unless the model is a pipeline.
  const TextStages& stages() const;

  double megabytes() const { return static_cast<double>(archive().bytes().size()) / 1e6; }

 private:
  struct Parts {
    explicit Parts(Archive file);

    Archive archive;
    ParserSpec spec;
    Scheme scheme;
    std::unique_ptr<const Parser> parser;
    std::shared_ptr<const TextStages> stages;
  };

  std::shared_ptr<const Parts> parts_;
};

}  // namespace arcwise

#endif  // ARCWISE_API_MODEL_H_
