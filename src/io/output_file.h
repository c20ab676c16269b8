#ifndef ARCWISE_IO_OUTPUT_FILE_H_
#define ARCWISE_IO_OUTPUT_FILE_H_

#include <sys/stat.h>

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "io/compressor.h"
#include "io/descriptor.h"

namespace arcwise {

// A file that appears whole, on Commit(), or not at all; until then any old file of that name is
// untouched. Its owner and permissions stay; where only writing into the old file can keep its
// owner, Commit() does that. Links are followed. Devices, pipes and "-" (standard output) are
// written directly. A name that ends as a compressed file's does is compressed.
class OutputFile {
 public:
  // Fails at once if the file could not be written.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void Write(std::string_view bytes);
  // Writes any last bytes too.
  void Commit(std::string_view bytes = {});

 private:
  void OpenDraft();
  void TakeOverPermissions(const struct stat& old);
  void CopyDraftIntoPlace();
  [[noreturn]] void FailToWrite() const;

  std::string name_;
  std::filesystem::path destination_;  // Empty when writing directly.
  std::filesystem::path draft_;        // Empty while the draft has no name.
  Descriptor descriptor_;
  std::unique_ptr<Compressor> compressor_;
  bool has_other_owner_ = false;  // Whether the draft could not be given to that of the old file.
};

// Fails if writing `output` would replace or extend one of `inputs`.
void CheckIsNotAnInput(const std::string& output, std::span<const std::string> inputs);

}  // namespace arcwise

#endif  // ARCWISE_IO_OUTPUT_FILE_H_
