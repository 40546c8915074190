#include "runtime/interrupt.hpp"

namespace pycsamp {
namespace {

thread_local InterruptScope* innermost = nullptr;

}  // namespace

InterruptScope::InterruptScope(void (*poll)())
    : poll_(poll), outer_(innermost), last_poll_(std::chrono::steady_clock::now()) {
  innermost = this;
}

InterruptScope::~InterruptScope() { innermost = outer_; }

void check_interrupt() {
  if (innermost == nullptr) return;
  const auto now = std::chrono::steady_clock::now();
  if (now - innermost->last_poll_ < std::chrono::milliseconds(100)) return;
  innermost->last_poll_ = now;
  innermost->poll_();
}

}  // namespace pycsamp
