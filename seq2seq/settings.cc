#include "seq2seq/settings.h"

namespace arcwise::nn {

void Seq2SeqSettings::Declare(const SettingVisitor& visit) {
  visit(attention, {"attention", OneOf{"none|bahdanau|luong-dot|luong-general"},
                    "how the decoder looks at the words"});
  DeclareWords(visit);
  visit(lower, {"lower", kYesOrNo, "put the words into lower case"});
  visit(reverse, {"reverse", kYesOrNo, "feed the words from last to first"});
  DeclareLayers(visit);
  visit(symbol_size,
        {"symbol-size", Whole{1, 1024}, "size of the embedding of a bracket or a tag"});
  visit(prune, {"prune", kYesOrNo, "give a tag no brackets of its own"});
  visit(normalize_tags,
        {"normalize-tags", kYesOrNo, "write every tag as XX, and leave tagging to a pipeline"});
  visit(closing_labels, {"closing-labels", kYesOrNo, "let a closing bracket repeat its label"});
  visit(teacher_forcing, {"teacher-forcing", Real{0, 1},
                          "chance that a step of training is fed the gold symbol", kAdjustable});
  visit(constrain, {"constrain", kYesOrNo,
                    "write only symbols that can still end in a tree over the words", kAdjustable});
  visit(beam, {"beam", Whole{1, 256}, "paths that the search keeps; 1 is greedy", kAdjustable});
  DescentSettings::Declare(visit);
  visit(dev_every, {"dev-every", Whole{1, 100000}, "epochs between dev scores", kAdjustable});
}

}  // namespace arcwise::nn
