// pycsamp._cpu: says which builds of the core this CPU can run, before any of them is loaded.

#include <Python.h>

#include "runtime/cpu_level.hpp"

#if defined(_MSC_VER) && defined(_M_X64)
#include <intrin.h>
#elif defined(__x86_64__)
#include <cpuid.h>
#endif

namespace {

using pycsamp::CpuFeatures;

CpuFeatures read_features() {
  CpuFeatures found{};
#if defined(_MSC_VER) && defined(_M_X64)
  int words[4];
  __cpuid(words, 0);
  if (words[0] < 7) return found;
  __cpuid(words, 1), found.basic = words[2];
  __cpuidex(words, 7, 0), found.structured = words[1];
  __cpuid(words, 0x80000001), found.extended = words[2];
  if (found.basic & pycsamp::kOsXsave) found.saved_state = static_cast<unsigned>(_xgetbv(0));
#elif defined(__x86_64__)
  unsigned a, b, c, d;
  if (__get_cpuid(1, &a, &b, &c, &d)) found.basic = c;
  if (__get_cpuid_count(7, 0, &a, &b, &c, &d)) found.structured = b;
  if (__get_cpuid(0x80000001, &a, &b, &c, &d)) found.extended = c;
  if (found.basic & pycsamp::kOsXsave) {
    __asm__ volatile("xgetbv" : "=a"(found.saved_state), "=d"(d) : "c"(0));
  }
#endif
  return found;
}

PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, "_cpu", nullptr, -1, nullptr, nullptr, nullptr, nullptr, nullptr};

}  // namespace

PyMODINIT_FUNC PyInit__cpu() {
  PyObject* module = PyModule_Create(&definition);
  if (module != nullptr) {
    PyModule_AddIntConstant(module, "highest_level", pycsamp::highest_level(read_features()));
  }
  return module;
}
