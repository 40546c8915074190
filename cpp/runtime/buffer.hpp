#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pycsamp {

// Starts each block on a cache line. Eigen splits its loops where the memory is aligned, so without
// this the last bits of a sum would depend on its address. Large blocks ask for huge pages, because
// touching small pages for the first time costs more than reading A.
template <class T>
struct Allocator {
  using value_type = T;

  Allocator() = default;
  template <class U>
  Allocator(const Allocator<U>&) {}

  static T* allocate(std::size_t count) {
    constexpr std::size_t kLine = 64, kPage = 4096, kHuge = 4 << 20;
    if (count > PTRDIFF_MAX / sizeof(T)) throw std::bad_alloc();
    const std::size_t bytes = count * sizeof(T), alignment = bytes < kHuge ? kLine : kPage;
    // The address of the whole block is kept just before the aligned part.
    std::size_t space = bytes + alignment;
    void** block = static_cast<void**>(::operator new(space + sizeof(void*)));
    void* start = block + 1;
    std::align(alignment, bytes, start, space);
    static_cast<void**>(start)[-1] = block;
#ifdef __linux__
    if (bytes >= kHuge) madvise(start, bytes, MADV_HUGEPAGE);
#endif
    return static_cast<T*>(start);
  }
  static void deallocate(T* data, std::size_t = 0) {
    ::operator delete(reinterpret_cast<void**>(data)[-1]);
  }

  friend bool operator==(Allocator, Allocator) { return true; }
  friend bool operator!=(Allocator, Allocator) { return false; }
};

using Vector = std::vector<double, Allocator<double>>;
using FloatVector = std::vector<float, Allocator<float>>;

// Uninitialised scratch memory.
template <class T>
class Buffer {
 public:
  explicit Buffer(std::size_t count) : data_(Allocator<T>::allocate(count)) {}
  ~Buffer() { Allocator<T>::deallocate(data_); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  T* data() const { return data_; }

 private:
  T* data_;
};

}  // namespace pycsamp
