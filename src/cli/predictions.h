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

// Answers the examples, and writes and signs them. No gold answer is left.
void WritePredictions(const Model& model, const Examples& test, const std::string& path);

// Where one system's model and predictions go. An empty path means nowhere.
struct Destination {
  std::string model;
  std::string predictions;
};

// Makes the folder of --keep, or that for a blind test file, and checks a destination for each
// spec. None may be one of `inputs`.
std::vector<Destination> PrepareDestinations(const Arguments& arguments,
                                             std::span<const Spec> specs,
                                             std::span<const std::string> inputs,
                                             const Splits& splits);

void Keep(const Model& model, const Destination& destination, const Splits& splits,
          Console& console);

}  // namespace arcwise

#endif  // ARCWISE_CLI_PREDICTIONS_H_
