#include <cmath>

#include "fuzz.h"
#include "neural/input/vector_file.h"

namespace arcwise {

void Fuzz(std::string_view bytes) {
  neural::VectorFile file(FileOf(bytes));
  while (file.Next()) {
    Expect(std::ssize(file.vector()) == file.size());
    for (const float value : file.vector()) Expect(std::isfinite(value));
  }
}

}  // namespace arcwise
