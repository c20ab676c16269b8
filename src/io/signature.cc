#include "io/signature.h"

#include <sys/xattr.h>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>

#include "base/hash.h"

namespace arcwise {
namespace {

constexpr const char* kAttribute = "user.arcwise.predictions";

std::optional<uint64_t> HashOfFile(const std::string& path) {
  std::error_code absent;
  if (path == "-" || !std::filesystem::is_regular_file(path, absent)) return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  uint64_t hash = 0;
  for (std::string bytes(size_t{1} << 17, '\0'); file;) {
    file.read(bytes.data(), std::ssize(bytes));
    hash = Combine(hash, Hash(std::string_view(bytes).substr(0, file.gcount())));
  }
  return hash;
}

}  // namespace

void Sign(const std::string& path) {
  if (const auto hash = HashOfFile(path))
    setxattr(path.c_str(), kAttribute, &*hash, sizeof *hash, 0);
}

bool IsSigned(const std::string& path) {
  uint64_t hash = 0;
  return getxattr(path.c_str(), kAttribute, &hash, sizeof hash) == sizeof hash &&
         HashOfFile(path) == hash;
}

}  // namespace arcwise
