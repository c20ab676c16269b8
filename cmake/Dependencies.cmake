# Finds a library, or stops and names the Debian and Ubuntu package that has it.
macro(arcwise_require name package)
  find_package(${name} QUIET ${ARGN})
  if(NOT ${name}_FOUND)
    message(FATAL_ERROR "${name} is missing: install ${package}, or run scripts/install-packages")
  endif()
endmacro()

# The same, for a library that pkg-config describes. Makes the target PkgConfig::<name>.
macro(arcwise_require_module name package)
  pkg_check_modules(${name} QUIET IMPORTED_TARGET ${name})
  if(NOT ${name}_FOUND)
    message(FATAL_ERROR "${name} is missing: install ${package}, or run scripts/install-packages")
  endif()
endmacro()

arcwise_require(PkgConfig pkg-config)
arcwise_require(Boost libboost-program-options-dev CONFIG COMPONENTS program_options)
arcwise_require(absl libabsl-dev CONFIG)
arcwise_require(ICU libicu-dev COMPONENTS uc)
arcwise_require(LibArchive libarchive-dev)
arcwise_require(nlohmann_json nlohmann-json3-dev CONFIG)
arcwise_require(Threads libc6-dev)
arcwise_require(ZLIB zlib1g-dev)
arcwise_require_module(libhwy libhwy-dev)
arcwise_require_module(libisal libisal-dev)
arcwise_require_module(libxxhash libxxhash-dev)
arcwise_require_module(libzstd libzstd-dev)
arcwise_require_module(re2 libre2-dev)
arcwise_require_module(libcurl libcurl4-openssl-dev)

# It describes itself to neither CMake nor pkg-config.
find_library(ARCWISE_LIBCSV csv)
if(NOT ARCWISE_LIBCSV)
  message(FATAL_ERROR "libcsv is missing: install libcsv-dev, or run scripts/install-packages")
endif()

target_include_directories(absl::config INTERFACE ${CMAKE_CURRENT_LIST_DIR}/abseil)
