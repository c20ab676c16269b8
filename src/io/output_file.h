#ifndef ARCWISE_IO_OUTPUT_FILE_H_
#define ARCWISE_IO_OUTPUT_FILE_H_

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "io/descriptor.h"

struct archive;

namespace arcwise {

// A file that appears whole, on Commit(), or not at all; until then any old file of that name is
// untouched. Links are followed. Devices, pipes and "-" (standard output) are written directly.
// A name that ends in .gz, .xz or .zst is compressed.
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
  void StartCompression();
  bool WriteAll(std::string_view bytes);
  [[noreturn]] void FailToWrite() const;

  std::string name_;
  std::filesystem::path destination_;  // Empty when writing directly.
  std::filesystem::path draft_;        // Empty while the draft has no name.
  Descriptor descriptor_;
  std::unique_ptr<archive, int (*)(archive*)> compressor_;
};

// Fails if writing `output` would replace or extend one of `inputs`.
void CheckIsNotAnInput(const std::string& output, std::span<const std::string> inputs);

}  // namespace arcwise

#endif  // ARCWISE_IO_OUTPUT_FILE_H_
