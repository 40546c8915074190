#include "sites/site_columns.hpp"

#include <limits>

#include "runtime/interrupt.hpp"
#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

class SiteColumns::Store {
 public:
  virtual ~Store() = default;
  virtual float dot(Index j, const float* vector) const = 0;
  virtual void add(Index j, float amount, float* vector) const = 0;
  // Writes Q' times the stored column, and returns its energy.
  virtual double measure(Index j, Input Q, Output overlaps) const = 0;

  Vector units;  // a_ij = units[j] * stored entry
};

namespace {

constexpr Index kStep = 4 * Floats::size;  // Four chains of additions overlap.
constexpr Index kColumnsInTask = 128;
// With less than this share of its energy left beside Q, a column is lost in rounding errors.
constexpr double kLeastLeft = 1e-7;

template <class T>
class IntegerStore final : public SiteColumns::Store {
 public:
  explicit IntegerStore(const MatrixView& A)
      : rows_(A.rows), stride_(round_up(A.rows, kStep)), entries_(stride_ * A.cols) {
    units.resize(A.cols);
    parallel_ranges(A.cols, kColumnsInTask, [&](Index first, Index count) {
      check_interrupt();
      A.with_entries([&](const auto* data) { pack(A, data, first, count); });
    });
  }

  float dot(Index j, const float* vector) const override {
    const T* entries = column(j);
    Floats sums[4] = {0.0f, 0.0f, 0.0f, 0.0f};
    for (Index i = 0; i < stride_; i += kStep) {
      for (Index k = 0, at = i; k < 4; ++k, at += Floats::size)
        sums[k].add_product(load_as_floats(entries + at), Floats::load(vector + at));
    }
    return ((sums[0] + sums[1]) + (sums[2] + sums[3])).sum();
  }

  void add(Index j, float amount, float* vector) const override {
    const T* entries = column(j);
    const Index size = stride_;
    for (Index i = 0; i < size; i += Floats::size) {
      Floats sum = Floats::load(vector + i);
      sum.add_product(load_as_floats(entries + i), amount);
      sum.store(vector + i);
    }
  }

  double measure(Index j, Input Q, Output overlaps) const override {
    Vector entries(column(j), column(j) + rows_);
    for (Index k = 0; k < overlaps.size(); ++k)
      overlaps[k] = (view(entries) * view(Q.subspan(k * rows_, rows_))).sum();
    return energy(entries);
  }

 private:
  T* column(Index j) const { return entries_.data() + j * stride_; }

  template <class Entry>
  void pack(const MatrixView& A, const Entry* data, Index first, Index count) {
    constexpr Index kRowsInTile = 32;
    constexpr bool kExact = std::is_same_v<Entry, T>;
    const Index down = A.row_stride, across = A.col_stride;
    data += first * across;
    double largest[kColumnsInTask] = {};
    for (Index i = 0; !kExact && i < rows_; ++i) {
      for (Index j = 0; j < count; ++j)
        largest[j] = std::max<double>(largest[j], std::abs(data[i * down + j * across]));
    }
    for (Index j = 0; j < count; ++j) {
      units[first + j] = largest[j] > 0 ? largest[j] / std::numeric_limits<T>::max() : 1;
      std::fill(column(first + j) + rows_, column(first + j) + stride_, 0);
    }
    for (Index top = 0; top < rows_; top += kRowsInTile) {
      const Index bottom = std::min(rows_, top + kRowsInTile);
      for (Index j = 0; j < count; ++j) {
        const double scale = 1 / units[first + j];
        T* to = column(first + j);
        for (Index i = top; i < bottom; ++i) {
          const Entry entry = data[i * down + j * across];
          to[i] = kExact ? entry : static_cast<T>(entry * scale + std::copysign(0.5, entry));
        }
      }
    }
  }

  Index rows_, stride_;
  Buffer<T> entries_;
};

class SparseStore final : public SiteColumns::Store {
 public:
  explicit SparseStore(const SparseView& A)
      : rows_(A.rows),
        starts_(A.starts.begin(), A.starts.end()),
        places_(A.places.begin(), A.places.end()),
        values_(A.values.size()) {
    units.assign(length(starts_) - 1, 1e-300);
    for (Index j = 0; j < length(units); ++j) {
      each(j, [&](Index k) { units[j] = std::max(units[j], std::abs(A.values[k])); });
      each(j, [&](Index k) { values_[k] = flushed(A.values[k] / units[j]); });
    }
  }

  float dot(Index j, const float* vector) const override {
    float sum = 0;
    each(j, [&](Index k) { sum += values_[k] * vector[places_[k]]; });
    return sum;
  }

  void add(Index j, float amount, float* vector) const override {
    each(j, [&](Index k) { vector[places_[k]] += amount * values_[k]; });
  }

  double measure(Index j, Input Q, Output overlaps) const override {
    double total = 0;
    each(j, [&](Index k) { total += 1.0 * values_[k] * values_[k]; });
    for (Index q = 0; q < overlaps.size(); ++q) {
      overlaps[q] = 0;
      each(j, [&](Index k) { overlaps[q] += values_[k] * Q[q * rows_ + places_[k]]; });
    }
    return total;
  }

 private:
  template <class Visit>
  void each(Index j, const Visit& visit) const {
    for (Index k = starts_[j]; k < starts_[j + 1]; ++k) visit(k);
  }

  Index rows_;
  std::vector<std::int64_t> starts_;
  std::vector<std::int32_t> places_;
  FloatVector values_;
};

std::unique_ptr<SiteColumns::Store> integer_store(const MatrixView& A) {
  if (A.type == EntryType::int8) return std::make_unique<IntegerStore<std::int8_t>>(A);
  return std::make_unique<IntegerStore<std::int16_t>>(A);
}

}  // namespace

SiteColumns::SiteColumns(const MatrixView& A, Input directions)
    : SiteColumns(A.rows, A.cols, integer_store(A), directions) {}

SiteColumns::SiteColumns(const SparseView& A, Input directions)
    : SiteColumns(A.rows, A.starts.size() - 1, std::make_unique<SparseStore>(A), directions) {}

SiteColumns::SiteColumns(Index rows, Index cols, std::unique_ptr<Store> store, Input Q)
    : rows(rows),
      cols(cols),
      directions(Q.size() / rows),
      store_(std::move(store)),
      Q_(Q.begin(), Q.end()),
      norms_(cols),
      scales_(cols),
      overlaps_(cols * directions) {
  parallel_ranges(cols, kColumnsInTask, [&](Index first, Index count) {
    check_interrupt();
    Vector overlaps(directions);
    for (Index j = first; j < first + count; ++j) {
      const double whole = store_->measure(j, Q_, overlaps), left = whole - energy(overlaps);
      if (!(left > kLeastLeft * whole)) continue;
      scales_[j] = 1 / std::sqrt(left), norms_[j] = store_->units[j] * std::sqrt(left);
      for (Index k = 0; k < directions; ++k)
        overlaps_[j * directions + k] = flushed(overlaps[k] * scales_[j]);
    }
  });
}

SiteColumns::~SiteColumns() = default;

ProjectedVector SiteColumns::zeros() const {
  return {FloatVector(round_up(rows, kStep)), FloatVector(directions)};
}

double SiteColumns::dot(Index j, const ProjectedVector& vector) const {
  float sum = scales_[j] * store_->dot(j, vector.values.data());
  for (Index k = 0; k < directions; ++k) sum -= overlaps_[j * directions + k] * vector.along[k];
  return sum;
}

void SiteColumns::add(Index j, double amount, ProjectedVector& vector) const {
  store_->add(j, amount * scales_[j], vector.values.data());
  for (Index k = 0; k < directions; ++k) vector.along[k] += amount * overlaps_[j * directions + k];
}

Vector SiteColumns::project(ProjectedVector& vector) const {
  const auto values = Eigen::ArrayXf::Map(vector.values.data(), rows).cast<double>();
  Vector amounts(directions);
  for (Index k = 0; k < directions; ++k) amounts[k] = -(values * view({&Q_[k * rows], rows})).sum();
  add_directions(amounts, vector.values);
  std::fill(vector.along.begin(), vector.along.end(), 0.0f);
  edit(amounts) *= -1;
  return amounts;
}

void SiteColumns::add_directions(Input amounts, FloatVector& values) const {
  for (Index k = 0; k < directions; ++k) {
    for (Index i = 0; i < rows; ++i) values[i] += amounts[k] * Q_[k * rows + i];
  }
}

}  // namespace pycsamp
