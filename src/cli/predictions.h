#ifndef ARCWISE_CLI_PREDICTIONS_H_
#define ARCWISE_CLI_PREDICTIONS_H_

#include <span>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/splits.h"
#include "io/output_file.h"

// Predictions for handing in, as `run` and `compare` write them.

namespace arcwise {

// Fails if `path` holds anything but earlier predictions, unless --force is given.
Option ForceOption();
void CheckMayOverwrite(const std::string& path, const Arguments& arguments);

// Writes and signs a model's answers.
void WritePredictions(const Task& task, const Examples& predictions, const std::string& path);

// Where one system's model and predictions go. An empty path means nowhere.
struct Destination {
  std::string model;
  std::string predictions;
};

// Makes the folder of --keep, or that for a blind test file, and checks a destination for each
// spec. None may be one of `inputs`. A cross-validation has no one model to keep.
std::vector<Destination> PrepareDestinations(const Arguments& arguments,
                                             std::span<const Spec> specs,
                                             std::span<const std::string> inputs,
                                             const Splits& splits);

}  // namespace arcwise

#endif  // ARCWISE_CLI_PREDICTIONS_H_
