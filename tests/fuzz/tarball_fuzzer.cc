#include "fuzz.h"
#include "io/tarball.h"

namespace arcwise {

void Fuzz(std::string_view bytes) {
  const auto takes_all = [](std::string_view) { return true; };
  for (const auto& [name, contents] : FilesInTarball(bytes, "input", 1 << 20, takes_all))
    Expect(!name.contains('/') && contents.size() <= 1 << 20);
}

}  // namespace arcwise
