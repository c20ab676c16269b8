#include "model/archive.h"

#include <array>
#include <bit>
#include <cstring>
#include <filesystem>
#include <ranges>

#include "base/error.h"
#include "base/hash.h"
#include "base/table_vector.h"
#include "base/unicode.h"
#include "io/input_file.h"
#include "io/mapped_file.h"

namespace arcwise {
namespace {

static_assert(std::endian::native == std::endian::little, "model files are little-endian");

constexpr std::string_view kMagic =
    "\x89"
    "ARCWISE";
constexpr size_t kAlignment = 16;

struct Header {
  std::array<char, kMagic.size()> magic;
  uint64_t version;
  uint64_t size;      // Of the whole file.
  uint64_t checksum;  // Of all that follows the header.
};

// Followed by the key and then the value, each padded to the alignment.
struct EntryHeader {
  uint64_t key_size;
  uint64_t value_size;
};

size_t Padded(size_t size) { return (size + kAlignment - 1) / kAlignment * kAlignment; }

void CheckMagic(std::string_view bytes, std::string_view name) {
  if (bytes.empty() || !kMagic.starts_with(bytes.substr(0, kMagic.size()))) {
    Fail(name, ": not an Arcwise model", bytes.empty() ? " (the file is empty)" : "",
         "; make one with arcwise train");
  }
}

Header CheckedHeader(std::string_view bytes, std::string_view name) {
  CheckMagic(bytes, name);
  Header header{};
  std::memcpy(&header, bytes.data(), std::min(sizeof header, bytes.size()));
  if (header.version > kFormatVersion) {
    Fail(name, ": the model is too new: found format version ", header.version,
         ", expected at most ", kFormatVersion, "; upgrade Arcwise");
  }
  if (bytes.size() < std::max<uint64_t>(header.size, sizeof header)) {
    Fail(name, ": the model is truncated after ", bytes.size(), " bytes; copy or train it again");
  }
  if (header.version == 0 || bytes.size() != header.size ||
      Hash(bytes.substr(sizeof header)) != header.checksum) {
    Fail(name, ": the model is corrupted: its checksum does not match; copy or train it again");
  }
  return header;
}

}  // namespace

Archive Archive::Open(const std::string& path) {
  InputFile file(path);
  std::string bytes(file.Read());
  CheckMagic(bytes, file.name());
  std::error_code not_a_file;
  if (const auto size = std::filesystem::file_size(path, not_a_file); !not_a_file) {
    bytes.reserve(size);
    AskForHugePages(bytes.data(), size);
  }
  for (std::string_view more = file.Read(); !more.empty(); more = file.Read()) bytes.append(more);
  return FromBytes(std::move(bytes), file.name());
}

Archive Archive::Map(const std::string& path) {
  const auto file = std::make_shared<const MappedFile>(path);
  return {file, file->bytes(), path};
}

Archive Archive::FromBytes(std::string bytes, std::string name) {
  const auto kept = std::make_shared<const std::string>(std::move(bytes));
  return {kept, *kept, std::move(name)};
}

Archive::Archive(std::shared_ptr<const void> owner, std::string_view bytes, std::string name)
    : owner_(std::move(owner)),
      bytes_(bytes),
      name_(std::move(name)),
      version_(CheckedHeader(bytes, name_).version) {
  std::string_view rest = bytes.substr(sizeof(Header));
  const auto take = [&](uint64_t size) {
    Require(size <= rest.size() && Padded(size) <= rest.size(), "index");
    const std::string_view taken = rest.substr(0, size);
    rest.remove_prefix(Padded(size));
    return taken;
  };
  while (!rest.empty()) {
    EntryHeader entry{};
    std::memcpy(&entry, take(sizeof entry).data(), sizeof entry);
    const std::string_view key = take(entry.key_size);
    Require(entries_.emplace(key, take(entry.value_size)).second, key);
  }
}

int Archive::Int(std::string_view key, int lowest, int highest) const {
  const int value = Array<int32_t>(key, 1)[0];
  Require(lowest <= value && value <= highest, key);
  return value;
}

Random Archive::RandomAt(std::string_view key) const {
  Random random(0);
  random.state() = Array<uint64_t>(key, 1)[0];
  return random;
}

std::string_view Archive::Text(std::string_view key) const {
  const auto entry = entries_.find(key);
  Require(entry != entries_.end(), key);
  return entry->second;
}

std::vector<std::string> Archive::Strings(std::string_view key) const {
  std::vector<std::string> strings;
  for (std::string_view text = Text(key); !text.empty();) {
    strings.emplace_back(TakeUntil(text, '\0'));
  }
  return strings;
}

void Archive::FailTooNew(std::string_view kind, std::string_view name) const {
  Fail(name_, ": the model is too new: found the ", kind, " ", Quote(name),
       ", which needs a later version; upgrade Arcwise");
}

void Archive::FailCorrupted(std::string_view key) const {
  Fail(CorruptionMessage(), " at ", Quote(key), "; copy or train it again");
}

void ArchiveWriter::PutText(std::string_view key, std::string_view text) {
  const EntryHeader entry = {key.size(), text.size()};
  std::string& bytes = entries_.emplace_back();
  bytes.reserve(sizeof entry + Padded(key.size()) + Padded(text.size()));
  bytes.append(reinterpret_cast<const char*>(&entry), sizeof entry);
  for (const std::string_view part : {key, text}) {
    bytes.append(part);
    bytes.resize(Padded(bytes.size()));
  }
}

void ArchiveWriter::PutStrings(std::string_view key, std::span<const std::string> strings) {
  std::string text;
  for (const std::string& string : strings) text.append(string).push_back('\0');
  PutText(key, text);
}

void ArchiveWriter::Copy(const Archive& archive,
                         const std::function<bool(std::string_view key)>& is_wanted) {
  for (const auto& [key, value] : archive.entries()) {
    if (is_wanted(key)) PutText(key, value);
  }
}

Archive ArchiveWriter::Finish(std::string name) && {
  std::string bytes(sizeof(Header), '\0');
  bytes.reserve(std::ranges::fold_left(entries_ | std::views::transform(&std::string::size),
                                       bytes.size(), std::plus()));
  for (std::string& entry : entries_) bytes += std::string(std::move(entry));
  Header header = {
      {}, kFormatVersion, bytes.size(), Hash(std::string_view(bytes).substr(sizeof(Header)))};
  kMagic.copy(header.magic.data(), kMagic.size());
  std::memcpy(bytes.data(), &header, sizeof header);
  return Archive::FromBytes(std::move(bytes), std::move(name));
}

}  // namespace arcwise
