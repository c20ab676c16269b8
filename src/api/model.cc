#include "api/model.h"

#include "api/text_stages.h"
#include "base/error.h"

namespace arcwise {

Model::Model(Archive archive) : parts_(std::make_shared<const Parts>(std::move(archive))) {}

Model::Parts::Parts(Archive file)
    : archive(std::move(file)),
      spec(archive),
      scheme(archive),
      parser(spec.family().load(archive, spec.settings(), scheme)),
      stages(TextStages::AreIn(archive) ? std::make_shared<const TextStages>(archive) : nullptr) {}

const TextStages& Model::stages() const {
  if (!is_pipeline()) {
    Fail(archive().name(),
         ": found a parser alone, expected a pipeline; add the "
         "other stages with train --pipeline --from");
  }
  return *parts_->stages;
}

}  // namespace arcwise
