#include "runtime/thread_pool.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <stdexcept>
#include <thread>

#ifndef _WIN32
#include <pthread.h>
#endif

#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/resources.hpp"

namespace pycsamp {
namespace {

int default_thread_count() {
  const char* setting = std::getenv("OMP_NUM_THREADS");
  if (setting != nullptr && std::atoi(setting) > 0) return std::atoi(setting);
  return available_cores();
}

std::atomic<int> threads{default_thread_count()};

// Eigen looks up the cache sizes under a lock at its first matrix product. A child forked just then
// would wait for ever, so it is done on loading. The core has no such lazy statics of its own.
[[maybe_unused]] const auto cache_size = Eigen::l1CacheSize();

struct Job {
  const std::function<void(Index)>& task;
  const Index count;
  std::atomic<Index> next{0};
  std::atomic<bool> failed{false};
  std::exception_ptr error{};

  void work() {
    attempt([&] {
      for (Index i; !failed && (i = next++) < count;) {
        task(i);
        check_interrupt();
      }
    });
  }

  template <class Action>
  void attempt(const Action& action) {
    try {
      action();
    } catch (...) {
      if (!failed.exchange(true)) error = std::current_exception();
    }
  }
};

// This is how an interrupt of the calling thread ends a long task on a worker.
thread_local const Job* served = nullptr;
void give_up_if_job_failed() {
  if (served->failed) throw std::runtime_error("Another task of this job failed.");
}

class Pool {
 public:
  void run(Job& job, int helpers) {
    if (taken_.exchange(true)) return job.work();
    {
      std::lock_guard lock(mutex_);
      start_workers(helpers);
      job_ = &job;
      helpers_ = helpers;
      ++generation_;
    }
    wake_.notify_all();
    job.work();
    {
      std::lock_guard lock(mutex_);
      job_ = nullptr;
    }
    // Only workers that took a task are waited for, never one that is still waking up.
    while (working_ > 0) {
      std::this_thread::yield();
      if (!job.failed) job.attempt(check_interrupt);
    }
    taken_ = false;
  }

 private:
  void start_workers(int wanted) {
    try {
      for (; workers_ < wanted; ++workers_) std::thread(&Pool::serve, this, workers_).detach();
    } catch (const std::exception&) {
      // The process is at its limit of threads or of memory. The job needs no helper to finish.
    }
  }

  void serve(int worker) {
    for (unsigned seen = 0;;) {
      std::unique_lock lock(mutex_);
      wake_.wait(lock, [&] { return generation_ != seen && worker < helpers_; });
      seen = generation_;
      Job* job = job_;
      if (job != nullptr) ++working_;
      lock.unlock();
      if (job != nullptr) {
        served = job;
        const InterruptScope interrupts(give_up_if_job_failed);
        job->work();
        --working_;
      }
      // The next iteration usually comes sooner than a sleeping thread can wake.
      const auto bedtime = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
      while (generation_ == seen && std::chrono::steady_clock::now() < bedtime) {
        std::this_thread::yield();
      }
    }
  }

  std::mutex mutex_;
  std::condition_variable wake_;
  Job* job_ = nullptr;
  int workers_ = 0, helpers_ = 0;
  std::atomic<unsigned> generation_{0};
  std::atomic<int> working_{0};
  std::atomic<bool> taken_{false};
};

// Never destroyed: its threads outlive main(). A forked child has none of them, and starts anew.
Pool* pool = [] {
#ifndef _WIN32
  pthread_atfork(nullptr, nullptr, [] { pool = new Pool; });
#endif
  return new Pool;
}();

}  // namespace

int thread_count() { return threads; }

void set_thread_count(int count) { threads = std::max(count, 1); }

void parallel_for(Index count, const std::function<void(Index)>& task, bool share) {
  if (count == 1) return task(0);
  Job job{task, count};
  const int helpers = static_cast<int>(std::min<Index>(threads, count)) - 1;
  if (share && helpers > 0) {
    pool->run(job, helpers);
  } else {
    job.work();
  }
  if (job.error) std::rethrow_exception(job.error);
}

void parallel_ranges(Index size, Index step, const std::function<void(Index, Index)>& task) {
  parallel_for((size + step - 1) / step,
               [&](Index i) { task(i * step, std::min(step, size - i * step)); });
}

}  // namespace pycsamp
