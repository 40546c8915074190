#include "transforms/placement.hpp"

#include <stdexcept>
#include <type_traits>

#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

constexpr Index kTask = 1 << 16;

// Calls move(entry, place, sign) for each real number of a vector of that size. The array has
// `room` real numbers.
template <class Sign, class Move>
void for_each_signed(const Placement& placement, Index size, Index room, Sign sign, Move move) {
  const Index count = size / placement.parts, *places = placement.places.data();
  if (const Index width = placement.fold_width; width > 0) {
    constexpr Index kTile = 32;
    const Index height = size / width;
    return parallel_ranges(height, round_up(kTask / width, kTile), [=](Index first, Index rows) {
      for (Index top = first; top < first + rows; top += kTile) {
        const Index bottom = std::min(top + kTile, first + rows);
        for (Index col = 0; col < width / 2; ++col) {
          for (Index row = top; row < bottom; ++row) {
            const Index i = 2 * (col * height + row), place = row * width + col;
            move(i, place, sign(i)), move(i + 1, size - 1 - place, sign(i + 1));
          }
        }
      }
    });
  }
  const auto each = [&](auto place) {
    parallel_ranges(count, kTask, [=](Index first, Index some) {
      if (count == size) {
        for (Index i = first; i < first + some; ++i) move(i, place(i), sign(i));
      } else {
        for (Index i = first; i < first + some; ++i) {
          move(i, 2 * place(i), 1.0), move(count + i, 2 * place(i) + 1, 1.0);
        }
      }
    });
  };
  if (placement.places.empty()) return each([](Index i) { return i; });
  const std::size_t end = room / placement.parts;
  each([=](Index i) {
    if (static_cast<std::size_t>(places[i]) >= end)
      throw std::invalid_argument("A place lies outside the array.");
    return places[i];
  });
}

template <class Move>
void for_each(const Placement& placement, Index size, Index room, Move move) {
  const float* signs = placement.signs.data();
  if (placement.signs.empty())
    return for_each_signed(placement, size, room, [](Index) { return 1.0; }, move);
  for_each_signed(placement, size, room, [=](Index i) -> double { return signs[i]; }, move);
}

double magnitude(Input vector) {
  Vector largest(ceil_div(vector.size(), 2 * kTask));
  parallel_ranges(vector.size(), 2 * kTask, [&](Index first, Index count) {
    largest[first / (2 * kTask)] = view(vector.subspan(first, count)).abs().maxCoeff();
  });
  return std::max(view(largest).maxCoeff(), 1e-300);
}

}  // namespace

template <class T>
double scatter(const Placement& placement, Input vector, Span<T> array) {
  constexpr bool kSingle = std::is_same_v<T, float>;
  const double unit = kSingle ? magnitude(vector) : 1, scale = 1 / unit, *from = vector.data();
  T* to = array.data();
  if (array.size() > vector.size()) {
    parallel_ranges(array.size(), 4 * kTask,
                    [=](Index first, Index count) { std::fill_n(to + first, count, T{}); });
  }
  for_each(placement, vector.size(), array.size(), [=](Index i, Index place, double sign) {
    to[place] = kSingle ? flushed(from[i] * sign * scale) : static_cast<T>(from[i] * sign);
  });
  return unit;
}

template <class T>
void gather(const Placement& placement, Span<T> array, double factor, bool add, Output vector) {
  double* to = vector.data();
  if (add) {
    for_each(placement, vector.size(), array.size(),
             [=](Index i, Index place, double sign) { to[i] += array[place] * sign * factor; });
  } else {
    for_each(placement, vector.size(), array.size(),
             [=](Index i, Index place, double sign) { to[i] = array[place] * sign * factor; });
  }
}

template double scatter(const Placement&, Input, Span<float>);
template double scatter(const Placement&, Input, Span<double>);
template void gather(const Placement&, Span<float>, double, bool, Output);
template void gather(const Placement&, Span<double>, double, bool, Output);

}  // namespace pycsamp
