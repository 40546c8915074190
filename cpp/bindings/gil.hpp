// Every release of the GIL and every call back into Python goes through this file.
//
// Before 3.14, Python ends a daemon thread at exit by calling pthread_exit() when it next asks for
// the GIL. Unwinding our frames would then free Python objects without the GIL, free memory that
// the pool is using, or abort in a destructor. So the thread is parked, as Python 3.14 does it.
#pragma once

#include <Python.h>

#include <functional>

#include "runtime/interrupt.hpp"

namespace pycsamp::bindings {

// For an action that may ask for the GIL, as any Python code and NumPy's casts do.
void park_if_ended(const std::function<void()>& action);

// Runs `action` with the GIL, from any thread.
void with_gil(const std::function<void()>& action);

// To be called as the interpreter starts to exit. It parks the threads that are ended inside other
// C++ extensions too, such as SciPy's FFT, which our operators call.
void park_instead_of_aborting();

// While one is alive, other Python threads run and Ctrl-C is answered.
class LongCall {
 public:
  LongCall();
  ~LongCall();

 private:
  InterruptScope interrupts_;
};

}  // namespace pycsamp::bindings
