cmake_minimum_required(VERSION 3.21)
project(pycsamp LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# The core is compiled once for each CPU level, into a module of its own: Eigen code for two levels
# in one module would break the one-definition rule.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT CMAKE_OSX_ARCHITECTURES MATCHES "arm64")
  set(all_levels baseline avx2 avx512)
else()
  set(all_levels baseline)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 10)
  list(REMOVE_ITEM all_levels avx512)  # It lacks intrinsics that Eigen uses there.
endif()
# A wheel for others needs every level. An install on this machine is a third quicker without one.
option(PYCSAMP_FOR_ANY_CPU "Build for AVX-512 even if this CPU lacks it" OFF)
if(NOT (PYCSAMP_FOR_ANY_CPU OR CMAKE_CROSSCOMPILING OR MSVC))
  include(CheckCXXSourceRuns)
  check_cxx_source_runs([[int main() { return !__builtin_cpu_supports("avx512f"); }]] HAS_AVX512)
  if(NOT HAS_AVX512)
    list(REMOVE_ITEM all_levels avx512)
  endif()
endif()
set(PYCSAMP_LEVELS "${all_levels}" CACHE STRING "CPU levels to build")
option(PYCSAMP_PYTHON "Build the Python modules" ON)
option(PYCSAMP_TESTS "Build the C++ tests" OFF)

find_package(Threads REQUIRED)
# In a folder of their own, the objects outlast the fresh configuration of each `pip install`.
add_subdirectory(cpp)

if(PYCSAMP_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
