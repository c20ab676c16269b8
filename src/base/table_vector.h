#ifndef ARCWISE_BASE_TABLE_VECTOR_H_
#define ARCWISE_BASE_TABLE_VECTOR_H_

#include <sys/mman.h>

#include <cstddef>
#include <memory>
#include <new>
#include <vector>

namespace arcwise {

inline constexpr size_t kHugePage = size_t{2} << 20;

// For those that lie wholly within a block, which then take one page fault each.
inline void AskForHugePages([[maybe_unused]] void* block, [[maybe_unused]] size_t bytes) {
#ifdef MADV_HUGEPAGE
  if (std::align(kHugePage, kHugePage, block, bytes) != nullptr)
    madvise(block, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
}

// Aligns to cache lines, and asks for huge pages where the block is large enough: random access to
// a table of some megabytes otherwise spends much of its time on address translation.
template <typename T>
struct TableAllocator {
  using value_type = T;

  TableAllocator() = default;
  template <typename Other>
  explicit TableAllocator(const TableAllocator<Other>& /*other*/) {}

  T* allocate(size_t count) {
    const size_t alignment = Alignment(count);
    const size_t bytes = (count * sizeof(T) + alignment - 1) / alignment * alignment;
    void* block = operator new(bytes, std::align_val_t{alignment});
    AskForHugePages(block, bytes);
    return static_cast<T*>(block);
  }

  void deallocate(T* block, size_t count) {
    operator delete(static_cast<void*>(block), std::align_val_t{Alignment(count)});
  }

  bool operator==(const TableAllocator&) const = default;

 private:
  static size_t Alignment(size_t count) {
    return count * sizeof(T) >= kHugePage / 2 ? kHugePage : 64;
  }
};

template <typename T>
using TableVector = std::vector<T, TableAllocator<T>>;

}  // namespace arcwise

#endif  // ARCWISE_BASE_TABLE_VECTOR_H_
