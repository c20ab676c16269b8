#ifndef ARCWISE_GRAPH_SETTINGS_H_
#define ARCWISE_GRAPH_SETTINGS_H_

#include "dependency/decoding/decoder.h"
#include "dependency/perceptron_settings.h"

namespace arcwise {

struct GraphSettings : PerceptronSettings {
  Decoding decoder = {};
  int order = 1;

  void Declare(const SettingVisitor& visit) {
    PerceptronSettings::Declare(visit);
    visit(decoder,
          {"decoder", OneOf{"undirected|eisner|chu-liu-edmonds"}, "how the best tree is found"});
    visit(order, {"order", Whole{1, 2}, "2 also scores siblings and grandparents"});
  }
};

}  // namespace arcwise

#endif  // ARCWISE_GRAPH_SETTINGS_H_
