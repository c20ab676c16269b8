#ifndef ARCWISE_SIMD_SCAN_H_
#define ARCWISE_SIMD_SCAN_H_

#include <cstdint>
#include <string_view>
#include <vector>

namespace arcwise {

size_t CountLineFeeds(std::string_view text);

// Replaces `offsets` with the offset of every tab and line feed in `text`, which is under 4 GB.
void FindSeparators(std::string_view text, std::vector<uint32_t>& offsets);

}  // namespace arcwise

#endif  // ARCWISE_SIMD_SCAN_H_
