arcwise_require(GTest "libgtest-dev and libgmock-dev" CONFIG)
include(GoogleTest)

# The time goes into compiling tests, not into running their own code.
add_compile_options(-O0)

# arcwise_tests(NAME SOURCES ... LIBRARIES ...) makes one test program for a folder.
function(arcwise_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_tests ${ARG_SOURCES})
  target_link_libraries(${name}_tests PRIVATE arcwise_support GTest::gmock_main ${ARG_LIBRARIES})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

add_subdirectory(support)
add_subdirectory(engine)
add_subdirectory(base)
add_subdirectory(classifier)
add_subdirectory(conll)
add_subdirectory(encoder)
add_subdirectory(fuzz)
add_subdirectory(grammar)
add_subdirectory(graph)
add_subdirectory(linear)
add_subdirectory(neural)
add_subdirectory(library)
add_subdirectory(phrases)
add_subdirectory(report)
add_subdirectory(search)
add_subdirectory(text)
add_subdirectory(transition)

