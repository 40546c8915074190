#include <doctest.h>

#include <atomic>
#include <stdexcept>
#include <thread>

#include "runtime/thread_pool.hpp"

using namespace pycsamp;

TEST_CASE("each task runs once, with nested calls and several callers") {
  set_thread_count(4);
  std::vector<std::atomic<int>> visits(50 * 20);
  const auto visit_all = [&] {
    for (int round = 0; round < 20; ++round) {
      parallel_for(50, [&](Index i) { parallel_for(20, [&](Index j) { ++visits[20 * i + j]; }); });
    }
  };
  std::thread other(visit_all);
  visit_all();
  other.join();
  for (const auto& count : visits) REQUIRE(count == 40);
}

TEST_CASE("an exception in a task reaches the caller") {
  const auto failing = [](Index i) {
    if (i == 77) throw std::domain_error("task 77");
  };
  CHECK_THROWS_WITH_AS(parallel_for(100, failing), "task 77", std::domain_error);
}
