#include "arcwise/command_line.h"

// On loading, OpenBLAS starts a thread for each core, which spins for a tenth of a second and is
// never used. This function ends them. Builds of OpenBLAS that have no threads lack it.
extern "C" [[gnu::weak]] int blas_thread_shutdown_();

int main(int argc, char** argv) {
  if (blas_thread_shutdown_ != nullptr) blas_thread_shutdown_();
  return arcwise::v1::RunCommandLine({argv + 1, argv + argc});
}
