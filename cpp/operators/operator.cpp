#include "operators/operator.hpp"

#include <algorithm>

namespace pycsamp {

void Operator::add_passes(Input x, Output z, Output g, Passes& passes) const {
  for (Index k = 0; k < z.size() / rows; k += parts) {
    passes.push_back(
        {x.empty() ? nullptr : &x[k * cols], &z[k * rows], g.empty() ? nullptr : &g[k * cols]});
  }
}

Vector Operator::forward(Input x, bool exactly) const {
  Vector y(x.size() / cols * rows);
  Passes passes;
  add_passes(x, y, {}, passes);
  sweep(passes, exactly);
  for (double& value : y) value = -value;
  return y;
}

Vector Operator::adjoint(Input z, bool exactly) const {
  Vector source(z.begin(), z.end()), g(z.size() / rows * cols);
  Passes passes;
  add_passes({}, source, g, passes);
  sweep(passes, exactly);
  return g;
}

void Operator::normal(Input x, Output g, bool exactly) const {
  Vector z(x.size() / cols * rows);
  Passes passes;
  add_passes(x, z, g, passes);
  sweep(passes, exactly);
  for (double& value : g) value = -value;
}

Vector Operator::columns(const std::vector<Index>& chosen) const {
  const Index size = rows * parts;
  Vector entries(size * chosen.size());
  for (Index k = 0; k < length(chosen); ++k) column(chosen[k], {&entries[k * size], size});
  return entries;
}

void Operator::column(Index j, Output entries) const {
  Vector unit(cols * parts);
  unit[j] = 1;
  const Vector product = forward(unit);
  std::copy(product.begin(), product.end(), entries.begin());
}

}  // namespace pycsamp
