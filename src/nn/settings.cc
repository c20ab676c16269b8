#include "nn/settings.h"

namespace arcwise::nn {

void DescentSettings::Declare(const SettingVisitor& visit) {
  TrainingSettings::Declare(visit);
  visit(optimizer, {"optimizer",
                    OneOf{"adagrad|adam|muon|sgd"},
                    "the update rule; another one brings its own --rate and --decay",
                    kAdjustable,
                    {{"adagrad", "rate=0.02 decay=1e-8"},
                     {"adam", "rate=0.005 decay=0.1"},
                     {"muon", "rate=0.005 decay=0.1"},
                     {"sgd", "rate=0.5 decay=1e-8 spread=0.2"}}});
  visit(rate, {"rate", Real{0, 100}, "the learning rate", kAdjustable});
  visit(schedule, {"schedule", OneOf{"constant|linear"},
                   "linear warms the rate up, then lowers it to 0 by the last epoch", kAdjustable});
  visit(decay, {"decay", Real{0, 10}, "the L2 penalty, or Adam's weight decay", kAdjustable});
  visit(batch_words,
        {"batch-words", Whole{1, 100000},
         "the most words in a batch, or subwords of a pretrained encoder", kAdjustable});
  visit(shards, {"shards", Whole{1, 64},
                 "parts of a batch, and so the most threads that can share it", kAdjustable});
  visit(quantize, {"quantize", kYesOrNo, "keep 8-bit weights, and parse in integers", kAdjustable});
}

void LayerSettings::Declare(const SettingVisitor& visit) {
  visit(layers, {"layers", Whole{1, 8}, "hidden or recurrent layers"});
  DeclareUnits(visit);
}

void LayerSettings::DeclareUnits(const SettingVisitor& visit) {
  visit(hidden, {"hidden", Whole{1, 1024},
                 "units in each hidden layer, or in each direction of the encoder"});
  visit(dropout, kDropoutSetting);
  visit(input_dropout,
        {"input-dropout", kDropoutRate, "share of the embeddings' units dropped", kAdjustable});
}

}  // namespace arcwise::nn
