#include <gmock/gmock.h>

#include "base/hash.h"
#include "model/hashed_table.h"

namespace arcwise {
namespace {

TEST(HashedTable, FindsTheSameOnceLoadedEvenIfKeysCrowd) {
  for (const bool crowds : {false, true}) {
    const auto key_of = [&](uint32_t number) {
      return crowds ? ~uint64_t{number} : Scramble(number + 1);
    };
    constexpr uint32_t kCount = 1000;
    HashedTable table;
    for (uint32_t i = 0; i < kCount; ++i) table.Set(key_of(i), i);
    ArchiveWriter writer;
    table.Save(writer, "table");
    HashedTable loaded(std::move(writer).Finish(), "table");
    const auto expect_only = [&](uint32_t count) {
      EXPECT_EQ(loaded.size(), count);
      for (uint32_t i = 0; i < 2 * kCount; ++i)
        EXPECT_EQ(loaded.Find(key_of(i)), i < count ? std::optional(i) : std::nullopt);
    };
    expect_only(kCount);
    loaded.Set(key_of(kCount), kCount);
    expect_only(kCount + 1);
  }
}

}  // namespace
}  // namespace arcwise
