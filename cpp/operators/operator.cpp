#include "operators/operator.hpp"

namespace pycsamp {

void Operator::column(Index j, Output entries) const {
  Vector unit(cols * parts);
  unit[j] = 1;
  forward({unit.data()}, {entries.data()});
}

void Operator::exact_sweep(const std::vector<Pass>& passes) const {
  const Index size = rows * parts;
  Vector products(size * length(passes));
  Sources x, z;
  Targets y, g;
  for (Index k = 0; k < length(passes); ++k) {
    if (passes[k].x == nullptr) continue;
    x.push_back(passes[k].x);
    y.push_back(&products[k * size]);
  }
  if (!x.empty()) forward(x, y);
  for (Index k = 0; k < length(passes); ++k) {
    for (Index i = 0; i < size; ++i) passes[k].z[i] -= products[k * size + i];
    z.push_back(passes[k].z);
    g.push_back(passes[k].g);
  }
  adjoint(z, g);
}

}  // namespace pycsamp
