#ifndef ARCWISE_IO_SCRATCH_FILE_H_
#define ARCWISE_IO_SCRATCH_FILE_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/descriptor.h"

namespace arcwise {

// Numbered texts that wait on disk, in $TMPDIR. The file has no name, so it goes with the object or
// the process.
class ScratchFile {
 public:
  ScratchFile();

  void Add(std::string_view text);
  int size() const { return static_cast<int>(bounds_.size()) - 1; }

  // Any number of threads may read at once.
  std::string Read(int number) const;

 private:
  std::string folder_;
  Descriptor file_;
  std::vector<int64_t> bounds_ = {0};
};

}  // namespace arcwise

#endif  // ARCWISE_IO_SCRATCH_FILE_H_
