#pragma once

#include <chrono>

namespace pycsamp {

// While one is alive, check_interrupt() on the same thread calls `poll` about ten times a second.
// `poll` ends the work by throwing.
class InterruptScope {
 public:
  explicit InterruptScope(void (*poll)());
  ~InterruptScope();
  InterruptScope(const InterruptScope&) = delete;
  InterruptScope& operator=(const InterruptScope&) = delete;

 private:
  friend void check_interrupt();

  void (*poll_)();
  InterruptScope* outer_;
  std::chrono::steady_clock::time_point last_poll_;
};

void check_interrupt();

}  // namespace pycsamp
