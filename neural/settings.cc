#include "neural/settings.h"

#include "dependency/parser_method.h"

namespace arcwise::nn {

void WindowSettings::Declare(const SettingVisitor& visit) {
  InputSettings::Declare(visit);
  visit(window, {"window", OneOf{"chen-manning|compact"},
                 "the places in a parser state that the net reads"});
  LayerSettings::Declare(visit);
  visit(activation, {"activation", OneOf{"cube|tanh|relu"}, "of the hidden layers"});
  SearchSettings::Declare(visit);
  visit(labeller, {"labeller", OneOf{"net|perceptron"},
                   "the net labels each move, or a perceptron the tree, restoring crossing arcs"});
  visit(constraints, kConstraintsSetting);
  visit(precompute, {"precompute", Whole{0, 1000000},
                     "frequent words, and tags, whose products are made on loading; 0 makes none",
                     kAdjustable});
  DescentSettings::Declare(visit);
}

void BiaffineSettings::DeclareTrees(const SettingVisitor& visit) {
  visit(arc_size, {"arc-size", Whole{1, 1024}, "units in each layer that scores arcs and labels"});
  visit(decoder,
        {"decoder", OneOf{"eisner|chu-liu-edmonds"}, "how the best tree is found", kAdjustable});
  visit(crossing_margin,
        {"crossing-margin", Real{0, 1000},
         "the lead in log-odds that a crossing tree needs over the best projective one",
         kAdjustable});
  visit(constraints, kConstraintsSetting);
}

void PretrainedBiaffineSettings::Declare(const SettingVisitor& visit) {
  untagged = 1;
  DeclarePretrained(visit, *this);
  DeclareTrees(visit);
  DescentSettings::Declare(visit);
}

void BiaffineSettings::Declare(const SettingVisitor& visit) {
  EncoderSettings::Declare(visit);
  DeclareTrees(visit);
  visit(untagged, {"untagged", Real{0, 1},
                   "share of the training sentences shown without any tags, to be tagged"});
  visit(consistency,
        {"consistency", Real{0, 100},
         "if above 0, show each sentence twice, and draw the two results together so strongly",
         kAdjustable});
  DescentSettings::Declare(visit);
}

}  // namespace arcwise::nn
