#include "api/families.h"

#include <array>

#include "graph/family.h"
#include "neural/family.h"
#include "transition/family.h"

namespace arcwise {

std::span<const Family* const> Families() {
  static const std::array families = {
      &GraphFamily(),
      &TransitionFamily(),
      &NeuralFamily(),
  };
  return families;
}

}  // namespace arcwise
