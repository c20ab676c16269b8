#include <cmath>

#include "encoder/vector_file.h"
#include "fuzz.h"

namespace arcwise {

void Fuzz(std::string_view bytes) {
  nn::VectorFile file(FileOf(bytes));
  while (file.Next()) {
    Expect(std::ssize(file.vector()) == file.size());
    for (const float value : file.vector()) Expect(std::isfinite(value));
  }
}

}  // namespace arcwise
