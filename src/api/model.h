#ifndef ARCWISE_API_MODEL_H_
#define ARCWISE_API_MODEL_H_

#include <memory>
#include <string>

#include "api/parser_spec.h"
#include "model/archive.h"
#include "model/parser.h"
#include "model/scheme.h"

namespace arcwise {

// A trained parser, ready to use. It is immutable, and copies share everything.
class Model {
 public:
  static Model Load(const std::string& path) { return Model(Archive::Open(path)); }
  explicit Model(Archive archive);

  const Archive& archive() const { return parts_->archive; }
  const ParserSpec& spec() const { return parts_->spec; }
  const Scheme& scheme() const { return parts_->scheme; }
  const Parser& parser() const { return *parts_->parser; }

  double megabytes() const { return static_cast<double>(archive().bytes().size()) / 1e6; }

 private:
  struct Parts {
    explicit Parts(Archive file);

    Archive archive;
    ParserSpec spec;
    Scheme scheme;
    std::unique_ptr<const Parser> parser;
  };

  std::shared_ptr<const Parts> parts_;
};

}  // namespace arcwise

#endif  // ARCWISE_API_MODEL_H_
