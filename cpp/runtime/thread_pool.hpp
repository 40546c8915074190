// A small pool of std::thread. OpenMP is not used because libgomp hangs after fork.
#pragma once

#include <algorithm>
#include <functional>

#include "runtime/span.hpp"

namespace pycsamp {

// OMP_NUM_THREADS if it is set, or else available_cores().
int thread_count();
void set_thread_count(int count);

// Calls task(0) ... task(count - 1) in any order, and rethrows the first exception. While the pool
// is taken, as in a nested call, or if no thread can start, the caller does all the work itself. To
// get the same bits at any thread count, split the work by its size alone and reduce in task order.
// Without `share`, all tasks run on the calling thread.
void parallel_for(Index count, const std::function<void(Index)>& task, bool share = true);

// Calls task(first, count) on consecutive ranges of [0, size), each `step` long but for the last.
void parallel_ranges(Index size, Index step, const std::function<void(Index, Index)>& task);

// Whether the pool may call all of these denoisers or channels.
template <class T>
bool all_run_on_any_thread(const std::vector<T*>& objects) {
  return std::all_of(objects.begin(), objects.end(),
                     [](T* one) { return one->runs_on_any_thread(); });
}

}  // namespace pycsamp
