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
set(PYCSAMP_LEVELS "${all_levels}" CACHE STRING "CPU levels to build")
option(PYCSAMP_PYTHON "Build the Python modules" ON)
option(PYCSAMP_TESTS "Build the C++ tests" OFF)

if(MSVC)
  set(flags_avx2 /arch:AVX2)
  set(flags_avx512 /arch:AVX512)
  add_compile_options(/bigobj)
  add_compile_definitions(NOMINMAX)
else()
  # x86-64-v3 and v4, spelled out because -march knows those names only from GCC 11 and clang 12.
  # cpp/runtime/cpu_level.hpp must ask the CPU for each of them.
  set(flags_avx2 -msse4.2 -mpopcnt -mavx2 -mfma -mf16c -mbmi -mbmi2 -mlzcnt -mmovbe)
  set(flags_avx512 ${flags_avx2} -mavx512f -mavx512bw -mavx512cd -mavx512dq -mavx512vl
      -mprefer-vector-width=512)
  add_compile_options(-Wall -Wextra -Wno-ignored-attributes -fno-math-errno -fno-trapping-math)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 warns falsely inside its AVX-512 headers (bug 105593).
  list(APPEND flags_avx512 -Wno-maybe-uninitialized -Wno-uninitialized)
endif()

find_package(Threads REQUIRED)
file(GLOB core_sources CONFIGURE_DEPENDS cpp/*/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "cpp/bindings/[^/]*$")

foreach(level IN LISTS PYCSAMP_LEVELS)
  add_library(core_${level} STATIC ${core_sources})
  target_include_directories(core_${level} PUBLIC cpp)
  target_include_directories(core_${level} SYSTEM PRIVATE extern/eigen)
  target_compile_definitions(core_${level} PRIVATE EIGEN_USE_AVX512_GEMM_KERNELS=0)
  target_compile_options(core_${level} PRIVATE ${flags_${level}})
  target_precompile_headers(core_${level} PRIVATE cpp/runtime/eigen.hpp)
  target_link_libraries(core_${level} PUBLIC Threads::Threads)
endforeach()

if(PYCSAMP_PYTHON)
  find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 CONFIG REQUIRED)

  python_add_library(_cpu MODULE WITH_SOABI cpp/bindings/cpu_module.cpp)
  target_include_directories(_cpu PRIVATE cpp)
  install(TARGETS _cpu LIBRARY DESTINATION pycsamp)

  # The bindings see no Eigen, so one compilation serves every level.
  file(GLOB binding_sources CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  list(FILTER binding_sources EXCLUDE REGEX "cpu_module.cpp$")
  add_library(bindings OBJECT ${binding_sources})
  target_include_directories(bindings PRIVATE cpp)
  target_link_libraries(bindings PRIVATE pybind11::module)
  target_precompile_headers(bindings PRIVATE cpp/bindings/arrays.hpp)

  foreach(level IN LISTS PYCSAMP_LEVELS)
    python_add_library(module_${level} MODULE WITH_SOABI $<TARGET_OBJECTS:bindings>)
    set_target_properties(module_${level} PROPERTIES
      OUTPUT_NAME _pycsamp LIBRARY_OUTPUT_DIRECTORY ${level} ARCHIVE_OUTPUT_DIRECTORY ${level})
    target_link_libraries(module_${level} PRIVATE core_${level})
    install(TARGETS module_${level} LIBRARY DESTINATION pycsamp/_builds/${level})
  endforeach()
endif()

if(PYCSAMP_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
