# arcwise_library(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...])
#
# Makes the current folder the library arcwise_NAME, whose headers are included as "NAME/file.h".
# Each library gets an include path that holds its own folder alone, so an include that goes
# against the declared dependencies fails to compile.
function(arcwise_library name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;PUBLIC;PRIVATE")
  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${name} SYMBOLIC)

  add_library(arcwise_${name} STATIC ${ARG_SOURCES})
  target_include_directories(arcwise_${name} PUBLIC ${include_root})
  target_link_libraries(arcwise_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})

  # A file of kernels includes itself once for each instruction set, so it cannot join a unity build.
  foreach(source IN LISTS ARG_SOURCES)
    file(STRINGS ${source} kernels REGEX "define HWY_TARGET_INCLUDE")
    if(kernels)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endfunction()
