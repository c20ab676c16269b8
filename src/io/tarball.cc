#include "io/tarball.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <utility>

#include "base/error.h"
#include "io/decompressor.h"

namespace arcwise {

std::map<std::string, std::string> FilesInTarball(
    std::string_view bytes, std::string_view name, size_t most_bytes,
    const std::function<bool(std::string_view)>& is_wanted) {
  const auto require = [&](bool condition) {
    if (!condition) Fail(name, ": found a damaged archive, or none; try again");
  };
  size_t unpacked = 0;
  const auto count = [&](size_t more) {
    unpacked += more;
    if (unpacked > most_bytes)
      Fail(name, ": found an archive of over ", most_bytes >> 20, " MB, which is the limit");
  };

  const auto decompressor = Decompressor::For(bytes, [&] { return std::exchange(bytes, {}); });
  require(decompressor != nullptr);
  std::string tar;
  for (std::string_view more = decompressor->Read(); !more.empty(); more = decompressor->Read()) {
    count(more.size());
    tar += more;
  }
  require(decompressor->fault() == nullptr);

  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
  archive_read_support_format_tar(reader.get());
  require(archive_read_open_memory(reader.get(), tar.data(), tar.size()) == ARCHIVE_OK);
  std::map<std::string, std::string> files;
  unpacked = 0;  // A sparse file is larger than it lies there.
  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
    require(status >= ARCHIVE_WARN && status != ARCHIVE_RETRY);
    std::string_view path =
        archive_entry_pathname(entry) != nullptr ? archive_entry_pathname(entry) : "";
    TakeUntil(path, '/');
    if (archive_entry_filetype(entry) != AE_IFREG || path.contains('/') || !is_wanted(path))
      continue;
    const la_int64_t size = archive_entry_size(entry);
    require(size >= 0);
    count(size);
    std::string& file = files[std::string(path)];
    file.resize(size);
    require(archive_read_data(reader.get(), file.data(), file.size()) == size);
  }
  return files;
}

}  // namespace arcwise
