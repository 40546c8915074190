#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "runtime/buffer.hpp"

namespace pycsamp {

using Index = std::ptrdiff_t;

template <class Container>
Index length(const Container& container) {
  return static_cast<Index>(container.size());
}

// A view of contiguous elements, as std::span is in C++20.
template <class T>
class Span {
 public:
  Span() = default;
  Span(T* data, Index size) : data_(data), size_(size) {}
  template <class Container, class = decltype(std::declval<Container&>().data())>
  Span(Container&& container) : data_(container.data()), size_(length(container)) {}

  T* data() const { return data_; }
  Index size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* begin() const { return data_; }
  T* end() const { return data_ + size_; }
  T& operator[](Index i) const { return data_[i]; }
  Span subspan(Index offset, Index count) const { return {data_ + offset, count}; }

 private:
  T* data_ = nullptr;
  Index size_ = 0;
};

using Input = Span<const double>;
using Output = Span<double>;

}  // namespace pycsamp
