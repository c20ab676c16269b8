arcwise_require(Python python3-dev 3.10 COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
arcwise_require(nanobind "it for ${Python_EXECUTABLE} with pip" CONFIG)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS
  bindings/classifier.cc bindings/evaluation.cc bindings/grammar.cc bindings/model.cc
  bindings/module.cc bindings/search.cc bindings/sentence.cc bindings/training.cc)
target_link_libraries(_core PRIVATE arcwise::arcwise arcwise_runtime)
target_compile_definitions(_core PRIVATE ARCWISE_VERSION="${PROJECT_VERSION}")

# nanobind's own sources are not ours to warn about or to lint.
target_compile_options(nanobind-static PRIVATE -w)
set_target_properties(nanobind-static PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

if(SKBUILD)
  set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN/${CMAKE_INSTALL_LIBDIR})
  install(TARGETS _core DESTINATION .)
  return()
endif()

# With this build folder's python/ on PYTHONPATH, the package runs without being installed.
set(package ${CMAKE_CURRENT_BINARY_DIR}/arcwise)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/arcwise arcwise/*.*)
foreach(file IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/arcwise/${file} ${package}/${file} SYMBOLIC)
endforeach()
