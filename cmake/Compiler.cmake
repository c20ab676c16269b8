set(CMAKE_CXX_STANDARD 20)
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
endif()

# GCC 12 sees overlapping copies in plain std::string concatenation (its bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)
endif()
