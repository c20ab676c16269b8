#ifndef ARCWISE_MODEL_MODEL_H_
#define ARCWISE_MODEL_MODEL_H_

#include <memory>
#include "model/archive.h"
#include "model/predictor.h"
#include "model/spec.h"

namespace arcwise {

// A trained model of any task, ready to use. It is immutable, and copies share everything.
class Model {
 public:
  // `spec` is of the archive's preset, and takes its settings from there. Nothing there is trusted.
  Model(Archive archive, Spec spec) {
    spec.Load(archive);
    parts_ = std::make_shared<const Parts>(std::move(archive), std::move(spec));
  }

  // A model of the same spec, with other contents.
  Model With(ArchiveWriter&& writer) const { return {std::move(writer).Finish(), spec()}; }

  const Archive& archive() const { return parts_->archive; }
  const Spec& spec() const { return parts_->spec; }
  const Predictor& predictor() const { return *parts_->predictor; }

  double megabytes() const { return static_cast<double>(archive().bytes().size()) / 1e6; }

 private:
  struct Parts {
    Archive archive;
    Spec spec;
    std::unique_ptr<const Predictor> predictor = spec.method().Load(archive);
  };

  std::shared_ptr<const Parts> parts_;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_MODEL_H_
