#include "pursuit/qr_pursuer.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "pursuit/gram_schmidt.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

constexpr Index kMostAhead = 12;  // Real vectors in one sweep.
constexpr Index kMemory = 64;     // A candidate is kept until Q has grown by this many columns.

// Multiplies by i a vector of `size` real and as many imaginary parts.
template <class T>
void turn(const T* from, Index size, T* to) {
  for (Index i = 0; i < size; ++i) to[i] = -from[size + i], to[size + i] = from[i];
}

// Calls visit(j) where score[j] is at least `bar`, which it seldom is.
template <class Visit>
void for_each_above(const Eigen::ArrayXf& score, float bar, const Visit& visit) {
  constexpr Index kRun = 64;
  for (Index first = 0; first < score.size(); first += kRun) {
    const Index end = std::min(first + kRun, score.size());
    if (end == first + kRun && score.segment<kRun>(first).maxCoeff() < bar) continue;
    for (Index j = first; j < end; ++j) {
      if (score[j] >= bar && score[j] > 0) visit(j);
    }
  }
}

}  // namespace

QrPursuer::QrPursuer(const Operator& A, Input inverse_norms, Input y, Index most_steps)
    : A_(A),
      inverse_norms_(inverse_norms),
      parts_(y.size() / A.rows),
      padded_rows_(round_up(y.size(), Orthonormal::kPadding)),
      most_steps_(most_steps),
      looks_ahead_(A.shares_reads() && A.rows * A.cols * A.parts >= 1 << 18),
      residual_(y.begin(), y.end()),
      left_(energy(residual_)),
      open_(Eigen::ArrayXf::Ones(A.cols)),
      pulls_(parts_ * A.cols, looks_ahead_ ? std::min(kMemory, parts_ * most_steps) : 0) {
  residual_.resize(padded_rows_);
  Q_.reserve(std::min<Index>(padded_rows_ * parts_ * most_steps, 1 << 19));
}

bool QrPursuer::step() {
  check_interrupt();
  // Updates lose the digits by which the residual has shrunk.
  if (!looks_ahead_ || chosen_.empty() || left_ < 1e-4 * unit_ * unit_) {
    unit_ = std::sqrt(left_);
    Vector direction(residual_.size());
    edit(direction) = view(residual_) * (1 / unit_);
    correlations_ = std::move(correlate({direction})[0]);
  }
  Candidate best = best_column();
  if (best.column < 0) return false;
  complete(best);
  if (best.norm < 1e-10) return false;
  append(best);
  open_[best.column] = 0;
  chosen_.push_back({best.column, {}, std::move(best.overlap), {}, best.norm});
  return true;
}

void QrPursuer::solve(Index steps, Output x) const {
  Vector rest = projections_;
  for (Index k = steps - 1; k >= 0; --k) {
    const Index j = chosen_[k].column;
    const Vector& overlap = chosen_[k].overlap;
    const double norm = chosen_[k].norm;
    const double real = rest[parts_ * k] / norm;
    edit(rest).head(parts_ * k) -= real * view(overlap);
    x[j] = real * inverse_norms_[j];
    if (parts_ == 1) continue;
    const double imag = rest[2 * k + 1] / norm;
    for (Index i = 0; i < 2 * k; i += 2) {
      rest[i] += imag * overlap[i + 1], rest[i + 1] -= imag * overlap[i];
    }
    x[A_.cols + j] = imag * inverse_norms_[j];
  }
}

Vector QrPursuer::unit_column(Index j) const {
  Vector entries(padded_rows_);
  A_.column(j, {entries.data(), A_.parts * A_.rows});
  edit(entries) *= inverse_norms_[j];
  return entries;
}

// With columns of unit norm, by the rounded sweep.
std::vector<Eigen::VectorXf> QrPursuer::correlate(const std::vector<Input>& vectors) const {
  const Index count = length(vectors), m = parts_ * A_.rows, n = parts_ * A_.cols;
  const Buffer<double> products(count * n);
  Passes passes;
  for (Index k = 0; k < count; ++k) {
    // A pass without x only reads z.
    A_.add_passes({}, {const_cast<double*>(vectors[k].data()), m}, {products.data() + k * n, n},
                  passes);
  }
  A_.sweep(passes, false);
  std::vector<Eigen::VectorXf> correlations(count);
  for (Index i = 0; i < count * n; i += A_.cols) {
    correlations[i / n].resize(n);
    correlations[i / n].segment(i % n, A_.cols) =
        (view({products.data() + i, A_.cols}) * view(inverse_norms_)).cast<float>();
  }
  return correlations;
}

std::vector<QrPursuer::Candidate>::iterator QrPursuer::find_candidate(Index j) {
  return std::find_if(candidates_.begin(), candidates_.end(),
                      [&](const Candidate& one) { return one.column == j; });
}

// The rounded correlations draw up a short list, and exact products decide among those on it.
QrPursuer::Candidate QrPursuer::best_column() {
  score_ = correlations_.head(A_.cols).array().square() * open_;
  if (parts_ == 2) score_ += correlations_.tail(A_.cols).array().square() * open_;
  const double top = score_.maxCoeff(), left = left_ / (unit_ * unit_);
  Candidate best{-1};
  if (top <= 1e-24 * left) return best;
  const double doubt = 8 * std::sqrt(A_.rounding() * (left / A_.rows + top / 8) + 1e-14 * top);
  const auto bar = static_cast<float>(std::pow(std::max(std::sqrt(top) - doubt, 0.0), 2));
  double best_score = 1e-24 * left_;
  for_each_above(score_, bar, [&](Index j) {
    const auto made = find_candidate(j);
    Vector entries = made == candidates_.end() ? unit_column(j) : Vector();
    const auto a = view(made == candidates_.end() ? entries : made->rest), r = view(residual_);
    double score = std::pow((a * r).sum(), 2);
    if (const Index m = A_.rows; parts_ == 2) {
      score += std::pow((a.head(m) * r.segment(m, m) - a.segment(m, m) * r.head(m)).sum(), 2);
    }
    if (score > best_score) best = {j, std::move(entries)}, best_score = score;
  });
  return best;
}

// Makes it orthogonal to all of Q.
void QrPursuer::complete(Candidate& best) {
  if (const auto made = find_candidate(best.column); made != candidates_.end()) {
    best = std::move(*made);
    candidates_.erase(made);
    if (catch_up(best)) return;
    best = {best.column};
  }
  std::vector<Candidate> fresh;
  fresh.push_back(std::move(best));
  if (looks_ahead_) add_runners_up(fresh);
  parallel_ranges(length(fresh), kMostAhead / 2 / parts_, [&](Index first, Index count) {
    const Span<Candidate> some(&fresh[first], count);
    for (Candidate& one : some) {
      if (one.rest.empty()) one.rest = unit_column(one.column);
    }
    orthogonalise(some, 0);
    // Twice is enough, and once is if little cancelled.
    for (Candidate& one : some) {
      if (one.norm < 0.3) orthogonalise({&one, 1}, 0);
    }
  });
  if (looks_ahead_) {
    std::vector<Input> rests;
    for (const Candidate& one : fresh) rests.emplace_back(one.rest);
    std::vector<Eigen::VectorXf> pulls = correlate(rests);
    for (Index k = 0; k < length(fresh); ++k) fresh[k].pull = std::move(pulls[k]);
  }
  best = std::move(fresh[0]);
  std::move(fresh.begin() + 1, fresh.end(), std::back_inserter(candidates_));
}

// Takes out the columns of Q that came since it was made. False if that would amplify rounding.
bool QrPursuer::catch_up(Candidate& one) const {
  const Index known = length(one.overlap), size = length(projections_);
  const double before = one.norm;
  orthogonalise({&one, 1}, known);
  const Eigen::VectorXf overlap = view(one.overlap).tail(size - known).cast<float>();
  for (Index first = known, count; first < size; first += count) {
    count = std::min(size - first, kMemory - first % kMemory);
    one.pull.noalias() -=
        pulls_.middleCols(first % kMemory, count) * overlap.segment(first - known, count);
  }
  return one.norm > 0.7 * before;
}

// Among nearly parallel columns the runners-up are seldom chosen, so their number is rationed.
void QrPursuer::add_runners_up(std::vector<Candidate>& fresh) {
  const Index k = length(chosen_);
  const Index wanted = std::min({kMostAhead / parts_, most_steps_ - k, 2 * k + 6 - made_});
  score_[fresh[0].column] = 0;
  for (const Candidate& one : candidates_) score_[one.column] = 0;
  while (length(fresh) < wanted) {
    Index next = -1;
    for_each_above(score_, score_.maxCoeff(), [&](Index j) { next = j; });
    if (next < 0) break;
    fresh.push_back({next});
    score_[next] = 0;
  }
  made_ += length(fresh);
}

// Against the columns of Q from `known` on.
void QrPursuer::orthogonalise(Span<Candidate> some, Index known) const {
  const Index size = length(projections_);
  Projected vectors[kMostAhead];
  for (Index k = 0; k < some.size(); ++k) {
    some[k].overlap.resize(size);
    vectors[k] = {some[k].rest.data(), some[k].overlap.data() + known};
  }
  project_out({Q_.data() + known * padded_rows_, padded_rows_, size - known},
              {vectors, some.size()});
  for (Candidate& one : some) one.norm = std::sqrt(energy(one.rest));
}

void QrPursuer::append(const Candidate& one) {
  const Index size = length(projections_);
  Q_.resize((size + parts_) * padded_rows_);
  double* q = &Q_[size * padded_rows_];
  edit({q, padded_rows_}) = view(one.rest) * (1 / one.norm);
  if (parts_ == 2) turn(q, A_.rows, q + padded_rows_);
  if (looks_ahead_) {
    float* pull = &pulls_(0, size % kMemory);
    Eigen::VectorXf::Map(pull, pulls_.rows()) = one.pull * static_cast<float>(1 / one.norm);
    if (parts_ == 2) turn(pull, A_.cols, pull + pulls_.rows());
  }
  for (Index p = 0; p < parts_; ++p) {
    const auto direction = view({q + p * padded_rows_, padded_rows_});
    const double projection = projections_.emplace_back((direction * view(residual_)).sum());
    edit(residual_) -= projection * direction;
    if (!looks_ahead_) continue;
    correlations_ -= static_cast<float>(projection / unit_) * pulls_.col((size + p) % kMemory);
  }
  left_ = energy(residual_);
  const auto too_old = [&](const Candidate& other) {
    return length(other.overlap) + kMemory < size + parts_;
  };
  candidates_.erase(std::remove_if(candidates_.begin(), candidates_.end(), too_old),
                    candidates_.end());
}

}  // namespace pycsamp
