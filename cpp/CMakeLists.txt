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

file(GLOB core_sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/bindings/[^/]*$")

# Each folder is compiled as one file, since most of the time goes into the templates that its files
# have in common. So their private names must differ.
foreach(source IN LISTS core_sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()

if(NOT MSVC)
  # These spend their time in Eigen's own SIMD kernels, which -O3 only makes slower to compile.
  set_source_files_properties(sampling/gibbs.cpp variances/cholesky.cpp
    PROPERTIES COMPILE_OPTIONS -O2)
  if("avx2" IN_LIST PYCSAMP_LEVELS)
    set(flags_baseline -O1)  # It then serves only CPUs from before 2013.
  endif()
endif()

foreach(level IN LISTS PYCSAMP_LEVELS)
  add_library(core_${level} STATIC ${core_sources})
  target_include_directories(core_${level} PUBLIC .)
  target_include_directories(core_${level} SYSTEM PRIVATE ../extern/eigen)
  target_compile_definitions(core_${level} PRIVATE EIGEN_USE_AVX512_GEMM_KERNELS=0)
  target_compile_options(core_${level} PRIVATE ${flags_${level}})
  target_precompile_headers(core_${level} PRIVATE runtime/eigen.hpp)
  target_link_libraries(core_${level} PUBLIC Threads::Threads)
  set_target_properties(core_${level} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endforeach()

if(PYCSAMP_PYTHON)
  find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 CONFIG REQUIRED)

  python_add_library(_cpu MODULE WITH_SOABI bindings/cpu_module.cpp)
  target_include_directories(_cpu PRIVATE .)
  install(TARGETS _cpu LIBRARY DESTINATION pycsamp)

  # The bindings see no Eigen, so one compilation serves every level.
  file(GLOB binding_sources CONFIGURE_DEPENDS bindings/*.cpp)
  list(FILTER binding_sources EXCLUDE REGEX "cpu_module.cpp$")
  add_library(bindings OBJECT ${binding_sources})
  target_include_directories(bindings PRIVATE .)
  target_link_libraries(bindings PRIVATE pybind11::module)
  target_compile_options(bindings PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Os>)  # Quicker to compile.
  set_target_properties(bindings PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

  foreach(level IN LISTS PYCSAMP_LEVELS)
    python_add_library(module_${level} MODULE WITH_SOABI $<TARGET_OBJECTS:bindings>)
    set_target_properties(module_${level} PROPERTIES
      OUTPUT_NAME _pycsamp LIBRARY_OUTPUT_DIRECTORY ${level} ARCHIVE_OUTPUT_DIRECTORY ${level})
    target_link_libraries(module_${level} PRIVATE core_${level})
    install(TARGETS module_${level} LIBRARY DESTINATION pycsamp/_builds/${level})
  endforeach()
endif()
