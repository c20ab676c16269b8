# Clang is for the fuzzers. It takes the standard library of GCC.
set(oldest_GNU 16)
set(oldest_Clang 22)
set(oldest ${oldest_${CMAKE_CXX_COMPILER_ID}})
if(NOT oldest OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS oldest)
  message(FATAL_ERROR
    "Arcwise needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} "
    "${CMAKE_CXX_COMPILER_VERSION}. Name a newer one in CXX, and remove ${CMAKE_BINARY_DIR}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# All code ends up in a shared library. Hidden symbols are bound when that is linked, so calls cost
# what they do in a program, and loading it is quick.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# A fused multiply-add rounds differently, and a parse must not depend on the processor.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off)

if(ARCWISE_WERROR)
  add_compile_options(-Werror)
endif()
if(ARCWISE_SANITIZE)
  add_compile_options(-fsanitize=${ARCWISE_SANITIZE} -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${ARCWISE_SANITIZE})

  # At -O1, GCC 16 inlines only one of std::generator's new and delete, and finds them mismatched.
  # AddressSanitizer catches any real mismatch.
  add_compile_options(-Wno-mismatched-new-delete)
endif()

# Systems have an older C++ runtime than the compiler's, so each product carries what it uses of
# that, and hides it. The sanitizers need the shared one.
add_library(arcwise_runtime INTERFACE)
if(NOT ARCWISE_SANITIZE)
  set(exports ${CMAKE_CURRENT_LIST_DIR}/exports.map)
  target_link_options(arcwise_runtime INTERFACE
    -static-libstdc++ LINKER:--version-script=${exports} LINKER:--gc-sections)
  set_property(TARGET arcwise_runtime PROPERTY INTERFACE_LINK_DEPENDS ${exports})
  # That runtime calls helpers which an older libgcc_s lacks. Only the unwinder must be the system's.
  string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -l:libstdc++.a -lgcc")
endif()
