cmake_minimum_required(VERSION 4.4)
project(arcwise VERSION 0.1.0 DESCRIPTION "Fast dependency parsers" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(ARCWISE_BENCHMARKS "Build the microbenchmarks" ${BUILD_TESTING})
option(ARCWISE_PYTHON "Build the Python module, for an interpreter that has nanobind" OFF)
option(ARCWISE_WERROR "Treat compiler warnings as errors" OFF)
set(ARCWISE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Library.cmake)

# The shared core.
add_subdirectory(src/base)
add_subdirectory(src/simd)
add_subdirectory(src/io)
add_subdirectory(src/conll)
add_subdirectory(src/eval)
add_subdirectory(src/model)
add_subdirectory(src/learning)
add_subdirectory(src/labelling)
add_subdirectory(src/tagging)
add_subdirectory(src/text)
add_subdirectory(src/report)

# The parser families.
foreach(family graph transition neural)
  add_subdirectory(${family})
  list(APPEND ARCWISE_FAMILIES arcwise_${family})
endforeach()

# The API and the command line.
add_subdirectory(src/api)
add_subdirectory(src/public)
add_subdirectory(src/cli)
include(cmake/Products.cmake)

if(ARCWISE_PYTHON)
  add_subdirectory(python)
endif()

# A wheel has the Python package and what that needs, and no more.
if(NOT SKBUILD)
  include(cmake/Install.cmake)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(ARCWISE_BENCHMARKS)
  add_subdirectory(bench)
endif()
