#include "text/tagging/tagger.h"

#include "text/tagging/hmm.h"
#include "text/tagging/perceptron_tagger.h"

namespace arcwise {

std::unique_ptr<Tagger> Tagger::Load(const Archive& archive) {
  if (!archive.Has(kKindKey)) return nullptr;
  if (archive.Text(kKindKey) == Hmm::kKind) return std::make_unique<Hmm>(archive);
  if (archive.Text(kKindKey) != PerceptronTagger::kKind)
    archive.FailTooNew("tagger", archive.Text(kKindKey));
  return std::make_unique<PerceptronTagger>(archive);
}

}  // namespace arcwise
