#include "bindings/gil.hpp"

#include <pybind11/pybind11.h>

#include <exception>
#include <thread>
#include <utility>

#ifndef _WIN32
#include <pthread.h>
#endif

#include "runtime/thread_pool.hpp"

namespace pycsamp::bindings {
namespace {

// This thread's Python state, for as long as release() has taken the GIL from it.
thread_local PyThreadState* suspended = nullptr;

void release() { suspended = PyEval_SaveThread(); }

void acquire() {
  park_if_ended([] { PyEval_RestoreThread(std::exchange(suspended, nullptr)); });
}

[[noreturn]] void park(void* = nullptr) {
  for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

bool finalising() { return !Py_IsInitialized(); }

void raise_pending_signal() {
  with_gil([] {
    if (PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
  });
}

std::thread::id exiting_thread;
std::terminate_handler usual_handler;

}  // namespace

// Inlined into a destructor, it might terminate without running its clean-up.
PYBIND11_NOINLINE void park_if_ended(const std::function<void()>& action) {
#ifdef _WIN32
  action();
#else
  // glibc runs the clean-up for a C++ exception too, so those are carried past it.
  std::exception_ptr error;
  pthread_cleanup_push(park, nullptr);
  try {
    action();
  } catch (const std::exception&) {
    error = std::current_exception();
  }
  pthread_cleanup_pop(0);
  if (error) std::rethrow_exception(error);
#endif
}

void with_gil(const std::function<void()>& action) {
  if (suspended != nullptr) {
    acquire();
  } else if (PyGILState_GetThisThreadState() != nullptr) {
    return park_if_ended(action);  // It has the GIL already.
  } else {
    // A thread of the pool keeps its first state for good: making one races with finalisation.
    if (finalising()) park();
    park_if_ended([] { PyGILState_Ensure(); });
  }
  struct Release {
    ~Release() { release(); }
  } afterwards;
  park_if_ended(action);
}

void park_instead_of_aborting() {
  exiting_thread = std::this_thread::get_id();
  usual_handler = std::set_terminate([] {
    if (finalising() && std::this_thread::get_id() != exiting_thread) park();
    usual_handler();
  });
}

LongCall::LongCall() : interrupts_(raise_pending_signal) {
  // A finaliser may still solve, but no other thread can call back for it.
  if (finalising()) set_thread_count(1);
  release();
}

LongCall::~LongCall() { acquire(); }

}  // namespace pycsamp::bindings
