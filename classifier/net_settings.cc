#include "classifier/net.h"

namespace arcwise::nn {

void TextNetSettings::DeclareTraining(const SettingVisitor& visit) {
  DescentSettings::Declare(visit);
  visit(stops_on_loss,
        {"stop-on-loss", kYesOrNo, "let the dev loss choose the epoch, not macro F1", kAdjustable});
  visit(balance,
        {"balance", Real{0, 2},
         "how far to favour rare labels; on a small set it counts up to double", kAdjustable});
}

void DenseSettings::Declare(const SettingVisitor& visit) {
  layers = 0;
  visit(pool,
        {"pool", OneOf{"max|mean|sum"}, "how the embeddings of a text's words become one vector"});
  visit(activation.emplace(), {"activation", OneOf{"cube|tanh|relu"}, "of the hidden layers"});
  DeclareUnits(visit);
  DeclareWords(visit);
  DeclareTraining(visit);
}

void RecurrentSettings::Declare(const SettingVisitor& visit) {
  bool attends = false;
  DeclareLayers(visit);
  visit(bidirectional, {"bidirectional", kYesOrNo, "read the text from both ends"});
  visit(attends,
        {"attention", kYesOrNo, "pool all the states by attention, rather than take the last"});
  pool = attends ? PoolKind::kAttention : (bidirectional ? PoolKind::kBothEnds : PoolKind::kLast);
  DeclareWords(visit);
  DeclareTraining(visit);
}

void PretrainedTextSettings::Declare(const SettingVisitor& visit) {
  pool = PoolKind::kMean;
  DeclarePretrained(visit, *this);
  DeclareTraining(visit);
}

}  // namespace arcwise::nn
