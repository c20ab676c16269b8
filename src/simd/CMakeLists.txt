arcwise_library(simd
  SOURCES max_plus.cc scan.cc targets.cc
  PUBLIC arcwise_base PkgConfig::libhwy)

# Vectors whose size is known only at run time cannot stand in an array, so Arm uses NEON.
target_compile_definitions(arcwise_simd PUBLIC
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

# This target has VNNI, which does the nets' integer products in half the instructions.
target_compile_definitions(arcwise_simd PUBLIC HWY_WANT_AVX3_DL)
