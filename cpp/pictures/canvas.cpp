#include "pictures/canvas.hpp"

#include "pictures/planes.hpp"

namespace pycsamp {

Index Canvas::pixels() const {
  Index count = 1;
  for (const Index axis : axes) count *= axis;
  return count;
}

void Canvas::to_planes(Input x, double unit, Planes& planes) const {
  const Index n = pixels();
  planes.resize(size());
  if (colours == 1) {
    in_ranges(size(), [&](Range r) { r(planes) = (r(x) * (1 / unit)).cast<float>(); });
    return;
  }
  for (int part = 0; part < parts; ++part) {
    const Eigen::Map<const Eigen::ArrayXXd> given(&x[part * entries()], colours, n);
    for (Index k = 0; k < colours; ++k) {
      auto plane = Range{(k * parts + part) * n, n}(planes);
      plane.setZero();
      for (Index c = 0; c < colours; ++c)
        plane += (given.row(c).transpose() * (cosine(colours, k, c) / unit)).cast<float>();
    }
  }
}

void Canvas::from_planes(const Planes& planes, double unit, Output x) const {
  const Index n = pixels();
  if (colours == 1) {
    in_ranges(size(), [&](Range r) { r(x) = r(planes).cast<double>() * unit; });
    return;
  }
  edit(x).setZero();
  for (int part = 0; part < parts; ++part) {
    Eigen::Map<Eigen::ArrayXXd> made(&x[part * entries()], colours, n);
    for (Index k = 0; k < colours; ++k) {
      const auto plane = Range{(k * parts + part) * n, n}(planes);
      for (Index c = 0; c < colours; ++c)
        made.row(c) += plane.cast<double>().transpose() * (cosine(colours, k, c) * unit);
    }
  }
}

}  // namespace pycsamp
