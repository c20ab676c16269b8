#include "dependency/perceptron_settings.h"

#include "dependency/parser_method.h"

namespace arcwise {

void PerceptronSettings::Declare(const SettingVisitor& visit) {
  TrainingSettings::Declare(visit);
  visit(features,
        {"features", File{"classic|rich"}, "feature templates: classic, rich, or a file of them"});
  visit(labels, {"labels", kYesOrNo, "label the trees, and restore crossing arcs"});
  visit(constraints, kConstraintsSetting);
  visit(batch,
        {"batch", Whole{1, 1024}, "sentences that a perceptron learns from at once", kAdjustable});
  visit(shuffle, {"shuffle", kYesOrNo, "shuffle the sentences before each epoch", kAdjustable});
  visit(average, {"average", kYesOrNo, "keep the mean of the weights over all of training"});
  visit(adaptive, {"adaptive", kYesOrNo, "take smaller steps on often corrected features"});
  visit(margin, {"margin", Real{0, 1000}, "the lead that the right answer must have", kAdjustable});
  visit(dropout,
        {"dropout", Real{0, 0.9}, "share of the templates hidden in each batch", kAdjustable});
  visit(bare, {"bare", Real{0, 1},
               "share of the training sentences shown without LEMMA, XPOS and FEATS"});
  visit(megabytes, {"megabytes", Real{0, 60},
                    "prune and round each weight table to this size; 0 keeps it exact"});
}

}  // namespace arcwise
