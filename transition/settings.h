#ifndef ARCWISE_TRANSITION_SETTINGS_H_
#define ARCWISE_TRANSITION_SETTINGS_H_

#include "dependency/perceptron_settings.h"
#include "dependency/search/search.h"

namespace arcwise {

struct TransitionSettings : PerceptronSettings, SearchSettings {
  void Declare(const SettingVisitor& visit) {
    PerceptronSettings::Declare(visit);
    SearchSettings::Declare(visit);
    visit(pruning.gap, {"beam-gap", Real{0, 1e9},
                        "in parsing, drop paths that score this far behind the best", kAdjustable});
  }
};

}  // namespace arcwise

#endif  // ARCWISE_TRANSITION_SETTINGS_H_
