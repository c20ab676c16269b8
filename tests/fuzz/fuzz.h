#ifndef ARCWISE_FUZZ_FUZZ_H_
#define ARCWISE_FUZZ_FUZZ_H_

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "base/error.h"
#include "io/descriptor.h"

namespace arcwise {

// Each target defines this. It may throw an Error, and must not fail in any other way.
void Fuzz(std::string_view bytes);

inline void Expect(bool promise) {
  if (!promise) std::abort();
}

// The path of a file with these bytes, until the next call.
inline std::string FileOf(std::string_view bytes) {
  static const Descriptor file(memfd_create("input", 0));
  Expect(ftruncate(file.number(), 0) == 0 &&
         pwrite(file.number(), bytes.data(), bytes.size(), 0) == std::ssize(bytes));
  return Concat("/proc/self/fd/", file.number());
}

}  // namespace arcwise

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  try {
    arcwise::Fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const arcwise::Error& error) {
    arcwise::Expect(*error.what() != '\0');
  }
  return 0;
}

#endif  // ARCWISE_FUZZ_FUZZ_H_
