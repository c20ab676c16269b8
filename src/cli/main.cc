#include "arcwise/command_line.h"

int main(int argc, char** argv) { return arcwise::v1::RunCommandLine({argv + 1, argv + argc}); }
