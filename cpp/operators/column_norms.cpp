#include "operators/column_norms.hpp"

#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

ColumnNorms::ColumnNorms(Index cols, Input energy) : measured(cols), cols_(cols) {
  const double least = view(energy).minCoeff(), most = view(energy).maxCoeff();
  if (least > (1 - 1e-5) * most) {
    inverse_energy_ = {2 / (least + most)};
    return;
  }
  inverse_energy_.resize(cols);
  edit(inverse_energy_) = view(energy).max(kZeroColumn * most).inverse();
  measured = (view(energy) > kZeroColumn * most).count();
}

void ColumnNorms::divide_by_norm(Output x) const {
  if (inverse_energy_.size() == 1) {
    edit(x) *= std::sqrt(inverse_energy_[0]);
    return;
  }
  for (Index first = 0; first < x.size(); first += cols_) {
    edit(x.subspan(first, cols_)) *= view(inverse_energy_).sqrt();
  }
}

void ColumnNorms::step_from(Input x, double factor, Output g) const {
  if (inverse_energy_.size() == 1) {
    return parallel_ranges(g.size(), 1 << 16, [&](Index first, Index count) {
      auto part = edit(g.subspan(first, count));
      part = view(x.subspan(first, count)) + factor * inverse_energy_[0] * part;
    });
  }
  for (Index first = 0; first < x.size(); first += cols_) {
    auto part = edit(g.subspan(first, cols_));
    part = view(x.subspan(first, cols_)) + factor * part * view(inverse_energy_);
  }
}

void ColumnNorms::spread_noise(double noise, Vector& c) const {
  c.resize(inverse_energy_.size());
  edit(c) = noise * view(inverse_energy_);
}

}  // namespace pycsamp
