# One shared library holds all the code, that of the commands too. The program and the Python module
# are thin callers of it, so no package has anything twice.
add_library(arcwise_shared SHARED $<TARGET_OBJECTS:arcwise_library> $<TARGET_OBJECTS:arcwise_cli>)
add_library(arcwise::arcwise ALIAS arcwise_shared)
target_link_libraries(arcwise_shared PRIVATE arcwise_cli arcwise_runtime)
target_compile_features(arcwise_shared INTERFACE cxx_std_20)
file(GLOB headers CONFIGURE_DEPENDS include/arcwise/*.h)
target_sources(arcwise_shared INTERFACE FILE_SET HEADERS BASE_DIRS include FILES ${headers})
set_target_properties(arcwise_shared PROPERTIES OUTPUT_NAME arcwise EXPORT_NAME arcwise)

# Before 1.0, each minor version may change the binary interface. A wheel can hold no links.
if(NOT SKBUILD)
  set_target_properties(arcwise_shared PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endif()

# The library looks for the built-in models from its own place, so in the build tree too they lie as
# they will be installed.
set(english ${PROJECT_SOURCE_DIR}/data/english)
set(models ${CMAKE_INSTALL_DATADIR}/arcwise)
set_target_properties(arcwise_shared PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${models})
foreach(name english english-accurate english-phrases)
  file(CREATE_LINK ${english}/${name}.model ${PROJECT_BINARY_DIR}/${models}/${name}.model SYMBOLIC)
  install(FILES ${english}/${name}.model DESTINATION ${models})
endforeach()

install(TARGETS arcwise_shared EXPORT arcwise FILE_SET HEADERS)
install(FILES ${english}/README.md ${english}/LICENSE.txt DESTINATION ${models})

add_executable(arcwise src/cli/main.cc)
target_link_libraries(arcwise PRIVATE arcwise::arcwise arcwise_runtime)
