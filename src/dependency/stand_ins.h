#ifndef ARCWISE_DEPENDENCY_STAND_INS_H_
#define ARCWISE_DEPENDENCY_STAND_INS_H_

#include <bitset>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "conll/canonical.h"
#include "model/archive.h"
#include "model/vocabulary.h"

namespace arcwise {

// A treebank often has one style of quotation marks and dashes, and the user's text another. A
// model would take such an unseen mark for a name, so it reads the like of it that it has seen
// most.
class StandIns {
 public:
  StandIns() = default;

  // A model may have none.
  explicit StandIns(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  // Takes in more sentences, in canonical text.
  void Learn(std::span<const Sentence> sentences);

  // Changes the forms until the canonicalizer undoes that.
  void Apply(Sentence& sentence, Canonicalizer& canonicalizer) const;

 private:
  void Choose();

  Vocabulary seen_;  // The commonest first.
  std::vector<std::pair<std::string_view, std::string_view>> stand_ins_;
  std::bitset<256> first_bytes_;  // Of the marks that have one.
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_STAND_INS_H_
