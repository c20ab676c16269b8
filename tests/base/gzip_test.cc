#include <gmock/gmock.h>

#include "absl/strings/escaping.h"
#include "base/strings.h"
#include "io/compressor.h"
#include "io/decompressor.h"

namespace arcwise {
namespace {

using std::string_view_literals::operator""sv;

std::string Gzipped(std::string_view text) {
  std::string bytes;
  const auto compressor = Compressor::For("x.gz", [&](std::string_view more) {
    bytes += more;
    return true;
  });
  EXPECT_TRUE(compressor->Write(text) && compressor->Finish());
  return bytes;
}

// The text, or else the fault.
std::string Inflated(std::string_view bytes, size_t step) {
  const auto decompressor = Decompressor::For(bytes, [&] {
    const std::string_view some = bytes.substr(0, step);
    bytes.remove_prefix(some.size());
    return some;
  });
  std::string text;
  for (std::string_view more = decompressor->Read(); !more.empty(); more = decompressor->Read())
    text += more;
  return decompressor->fault() != nullptr ? decompressor->fault() : text;
}

TEST(Gzip, ReadsJoinedFilesHoweverTheBytesArrive) {
  constexpr size_t kPlainHeader = 10;
  constexpr auto kWithExtraNameAndComment =
      "\x1f\x8b\x08\x1c\0\0\0\0\0\x03\x06\0BC\x02\0xyname\0comment\0"sv;
  const std::string large(300000, 'a');
  const std::string bytes = Concat(kWithExtraNameAndComment, Gzipped("one").substr(kPlainHeader),
                                   Gzipped(""), Gzipped(large), "\0\0"sv, kWithExtraNameAndComment,
                                   Gzipped("two").substr(kPlainHeader));
  for (const size_t step : {1, 2, 3, 7, 11, 13, 64, 100000})
    EXPECT_TRUE(Inflated(bytes, step) == Concat("one", large, "two")) << step;
}

// After this fault, ISA-L says that it has more input left than it was given.
TEST(Gzip, StopsAtAnInvalidDistanceNearTheEnd) {
  const std::string bytes = absl::HexStringToBytes(
      "1f8b0800000000000003edd3cd6e9b401000605f87a7582977973fdb270e4e48"
      "a45a2a410971a45e2c0c63970a76d1b2"
      "b489c40bf539fa629d601cbbf99172889a1ee6339e45f2eeceee8c5cc8bace62"
      "ee8c5cc8ba3528b54ec4548e379b40");
  EXPECT_EQ(Inflated(bytes, bytes.size()), "the data is not gzip");
}

TEST(Gzip, NoticesACutOrAChangedChecksum) {
  const std::string bytes = Gzipped("some words");
  for (const size_t step : {1, 100}) {
    for (size_t size = 1; size < bytes.size(); ++size)
      EXPECT_EQ(Inflated(bytes.substr(0, size), step), "the data ends too soon") << size;
    std::string changed = bytes;
    changed[changed.size() - 8] ^= 1;
    EXPECT_EQ(Inflated(changed, step), "the checksum does not match");
  }
}

}  // namespace
}  // namespace arcwise
