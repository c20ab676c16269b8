#include "model/examples.h"

#include <ranges>

namespace arcwise {

int64_t Examples::words() const {
  int64_t count = 0;
  for (int i = 0; i < size(); ++i) count += length(i);
  return count;
}

Examples Examples::Copy() const {
  return list_ ? Select(std::views::iota(0, size()) | std::ranges::to<std::vector>()) : Examples();
}

}  // namespace arcwise
