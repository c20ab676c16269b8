#ifndef ARCWISE_MODEL_FAMILY_H_
#define ARCWISE_MODEL_FAMILY_H_

#include <map>
#include <memory>
#include <string_view>
#include <vector>

#include "model/archive.h"
#include "model/calibration.h"
#include "model/parser.h"
#include "model/scheme.h"
#include "model/settings.h"
#include "model/trainer.h"

namespace arcwise {

// All that the rest of the program knows about a family of parsers.
struct Family {
  std::string_view name;

  // A preset exists if it has a default for "epochs".
  std::vector<Setting> settings;

  // Fails as bad usage if settings that are each in range do not go together, and as bad input if
  // a file that they name is unusable. It is called before any data is read, so it must be quick.
  void (*check)(const Settings& settings);

  std::unique_ptr<Trainer> (*new_trainer)(const TrainingJob& job);

  // The arguments outlive the parser. Nothing in the archive is trusted.
  std::unique_ptr<Parser> (*load)(const Archive& archive, const Settings& settings,
                                  const Scheme& scheme);

  // For a model that was trained without dev data to fit its own, by FAMILY:PRESET. These
  // come from the dev sets of English-EWT, French-Sequoia and Hungarian-Szeged.
  std::map<std::string_view, Calibration> calibrations = {};

  // Whether its parser predicts tags as well, so that a pipeline needs no tagger.
  bool (*learns_tags)(const Settings& settings) = [](const Settings&) { return false; };
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_FAMILY_H_
