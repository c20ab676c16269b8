#ifndef ARCWISE_MODEL_ARCHIVE_H_
#define ARCWISE_MODEL_ARCHIVE_H_

#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/random.h"

namespace arcwise {

// The newest version of the model file format. docs/models.md describes it.
inline constexpr uint32_t kFormatVersion = 2;

// A model file in memory: named arrays behind a versioned, checksummed header. It is immutable,
// and copies share the bytes. A checksum stops accidents only, so every getter checks what it
// returns, and callers must check any value that they use as a size or an index.
class Archive {
 public:
  // Each fails with a message that tells apart a foreign, truncated, corrupted and too new file.
  static Archive Open(const std::string& path);
  static Archive FromBytes(std::string bytes, std::string name);

  // Quicker than Open(), for a file that suits a MappedFile.
  static Archive Map(const std::string& path);

  std::string_view bytes() const { return bytes_; }
  const std::string& name() const { return name_; }
  uint32_t version() const { return version_; }

  bool Has(std::string_view key) const { return entries_.contains(key); }
  const std::map<std::string_view, std::string_view>& entries() const { return entries_; }

  // A view that lasts as long as any copy of the archive. Floats are finite.
  template <typename T>
  std::span<const T> Array(std::string_view key) const {
    static_assert(std::is_arithmetic_v<T>);
    const std::string_view entry = Text(key);
    Require(entry.size() % sizeof(T) == 0, key);
    const std::span values(reinterpret_cast<const T*>(entry.data()), entry.size() / sizeof(T));
    if constexpr (std::is_floating_point_v<T>) {
      for (const T value : values) Require(std::isfinite(value), key);
    }
    return values;
  }

  template <typename T>
  std::span<const T> Array(std::string_view key, size_t size) const {
    const std::span<const T> values = Array<T>(key);
    Require(values.size() == size, key);
    return values;
  }

  int Int(std::string_view key, int lowest, int highest) const;
  float Float(std::string_view key) const { return Array<float>(key, 1)[0]; }
  Random RandomAt(std::string_view key) const;
  std::string_view Text(std::string_view key) const;
  std::vector<std::string> Strings(std::string_view key) const;

  // The start of a message about a value that makes no sense.
  std::string CorruptionMessage() const { return name_ + ": the model is corrupted"; }

  // For a part that this version lacks, as in `the parser "grammar"`.
  [[noreturn]] void FailTooNew(std::string_view kind, std::string_view name) const;

  // Fails, calling the model corrupted at `key`, unless `condition` holds.
  void Require(bool condition, std::string_view key) const {
    if (!condition) FailCorrupted(key);
  }

 private:
  Archive(std::shared_ptr<const void> owner, std::string_view bytes, std::string name);
  [[noreturn]] void FailCorrupted(std::string_view key) const;

  std::shared_ptr<const void> owner_;  // Of the bytes.
  std::string_view bytes_;
  std::string name_;
  uint32_t version_ = 0;
  std::map<std::string_view, std::string_view> entries_;
};

// Builds an Archive. The same calls give the same bytes.
class ArchiveWriter {
 public:
  // `values` is a contiguous range of numbers.
  template <typename Range>
  void PutArray(std::string_view key, const Range& values) {
    static_assert(std::is_arithmetic_v<typename Range::value_type>);
    PutText(key, {reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes()});
  }

  void PutInt(std::string_view key, int32_t value) { PutArray(key, std::span(&value, 1)); }
  void PutFloat(std::string_view key, float value) { PutArray(key, std::span(&value, 1)); }
  void PutRandom(std::string_view key, const Random& random) {
    PutArray(key, std::array{random.state()});
  }
  void PutText(std::string_view key, std::string_view text);

  // No string may hold a zero byte.
  void PutStrings(std::string_view key, std::span<const std::string> strings);

  // Puts each entry of `archive` whose key passes a test.
  void Copy(const Archive& archive, const std::function<bool(std::string_view key)>& is_wanted);

  Archive Finish(std::string name = "<model>") &&;

 private:
  std::vector<std::string> entries_;  // One string that grew would at times take twice the memory.
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_ARCHIVE_H_
