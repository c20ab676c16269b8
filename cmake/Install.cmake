# Every installed path is relative to the others, so the whole prefix can be moved.
file(RELATIVE_PATH library_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(arcwise PROPERTIES INSTALL_RPATH $ORIGIN/${library_from_program})
install(TARGETS arcwise)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# What find_package(arcwise) reads. The library's own dependencies are private, so it seeks none.
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/arcwise)
install(EXPORT arcwise NAMESPACE arcwise:: FILE arcwiseConfig.cmake DESTINATION ${package})
write_basic_package_version_file(arcwiseConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/arcwiseConfigVersion.cmake DESTINATION ${package})

# Installs, as FILE, what the program prints when given the other arguments.
function(arcwise_install_output file)
  cmake_path(GET file FILENAME name)
  cmake_path(GET file PARENT_PATH folder)
  set(output ${PROJECT_BINARY_DIR}/generated/${name})
  add_custom_command(OUTPUT ${output} COMMAND arcwise ${ARGN} > ${output}
                     DEPENDS arcwise arcwise_shared VERBATIM)
  add_custom_target(generate_${name} ALL DEPENDS ${output})
  install(FILES ${output} DESTINATION ${folder})
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
set(share ${CMAKE_INSTALL_DATADIR})
set(ARCWISE_ZSH_FOLDER ${share}/zsh/site-functions CACHE STRING "Where zsh looks for completions")
arcwise_install_output(${CMAKE_INSTALL_MANDIR}/man1/arcwise.1 --man)
arcwise_install_output(${share}/bash-completion/completions/arcwise --completion bash)
arcwise_install_output(${share}/fish/vendor_completions.d/arcwise.fish --completion fish)
arcwise_install_output(${ARCWISE_ZSH_FOLDER}/_arcwise --completion zsh)

file(READ LICENSE code_licence)
file(READ data/english/README.md model_credit)
file(WRITE ${PROJECT_BINARY_DIR}/generated/copyright "${code_licence}\n${model_credit}")
install(FILES ${PROJECT_BINARY_DIR}/generated/copyright TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Arcwise authors")
set(CPACK_PACKAGE_DESCRIPTION "Trains, runs, scores and compares dependency parsers on the CPU.
Has the program, the C++ library and models for English.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcurl4, ca-certificates")
include(CPack)
