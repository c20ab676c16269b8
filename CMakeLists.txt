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

# Each folder depends only on those before it.
foreach(folder base simd io conll brackets table model linear nn encoder text dependency
               classification eval report search training)
  add_subdirectory(src/${folder})
endforeach()
foreach(family graph transition neural seq2seq grammar classifier)
  add_subdirectory(${family})
  list(APPEND ARCWISE_FAMILIES arcwise_${family})
endforeach()
foreach(folder engine library cli)
  add_subdirectory(src/${folder})
endforeach()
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
