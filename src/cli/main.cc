#include "arcwise/command_line.h"

// OpenBLAS starts a thread for each core on loading, and each spins for a tenth of a second.
// Arcwise uses none of them. Builds of OpenBLAS without threads lack this function, which ends
// them. NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] int blas_thread_shutdown_();

int main(int argc, char** argv) {
  if (blas_thread_shutdown_ != nullptr) blas_thread_shutdown_();
  return arcwise::v1::RunCommandLine({argv + 1, argv + argc});
}
