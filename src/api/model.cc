#include "api/model.h"

namespace arcwise {

Model::Model(Archive archive) : parts_(std::make_shared<const Parts>(std::move(archive))) {}

Model::Parts::Parts(Archive file)
    : archive(std::move(file)),
      spec(archive),
      scheme(archive),
      parser(spec.family().load(archive, spec.settings(), scheme)) {}

}  // namespace arcwise
