// pycsamp._cpu: says which builds of the core this CPU can run, before any of them is loaded.

#include <Python.h>

#if defined(_MSC_VER) && defined(_M_X64)
#include <intrin.h>
#endif

namespace {

// 0 for the baseline, 1 for x86-64-v3 (AVX2), 2 for x86-64-v4 (AVX-512).
int highest_level() {
#if defined(_MSC_VER) && defined(_M_X64)
  int basic[4], extended[4];
  __cpuid(basic, 1);
  __cpuidex(extended, 7, 0);
  const auto has = [](unsigned long long bits, unsigned mask) { return (bits & mask) == mask; };
  const auto saved_by_os = has(basic[2], 1u << 27) ? _xgetbv(0) : 0;
  const bool v3 = has(saved_by_os, 0x6) && has(basic[2], 1u << 12) && has(extended[1], 0x128);
  const bool v4 = has(saved_by_os, 0xe6) && has(extended[1], 0xd0030000);
#elif defined(__x86_64__)
  const bool v3 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                  __builtin_cpu_supports("bmi2");
  const bool v4 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                  __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
#else
  const bool v3 = false, v4 = false;
#endif
  return v3 ? (v4 ? 2 : 1) : 0;
}

PyModuleDef definition = {
    PyModuleDef_HEAD_INIT, "_cpu", nullptr, -1, nullptr, nullptr, nullptr, nullptr, nullptr};

}  // namespace

PyMODINIT_FUNC PyInit__cpu() {
  PyObject* module = PyModule_Create(&definition);
  if (module != nullptr) PyModule_AddIntConstant(module, "highest_level", highest_level());
  return module;
}
