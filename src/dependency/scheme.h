#ifndef ARCWISE_DEPENDENCY_SCHEME_H_
#define ARCWISE_DEPENDENCY_SCHEME_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "conll/sentence.h"
#include "conll/tree.h"
#include "dependency/constraints.h"
#include "dependency/stand_ins.h"
#include "model/archive.h"
#include "model/vocabulary.h"

namespace arcwise {

// The annotation conventions of the training data, which every prediction follows.
class Scheme {
 public:
  // Time and memory grow with the number of labels.
  static constexpr int kMostLabels = 2000;
  // What a model file may have: a label fits 16 bits wherever parsers store one.
  static constexpr int kMostStoredLabels = 30000;

  Scheme() = default;
  explicit Scheme(const Archive& archive);
  void Save(ArchiveWriter& writer) const;

  // Takes in more trees, in canonical text. Labels and tags that are already known keep their
  // numbers. A blank label counts only where there is no other. Under 1% of sentences with several
  // roots are taken for slips, and `warn` names them.
  void Learn(std::span<const Sentence> sentences,
             const std::function<void(const std::string&)>& warn = {});

  // Whether input must go through a Canonicalizer. Models of format version 1 read it as it is.
  bool reads_canonical_text() const { return reads_canonical_text_; }

  // Makes a sentence read as the training data did, until the canonicalizer undoes that.
  void Normalize(Sentence& sentence, Canonicalizer& canonicalizer, bool with_feats = true) const;

  const Vocabulary& labels() const { return labels_; }
  const Vocabulary& coarse_tags() const { return coarse_tags_; }
  const Vocabulary& fine_tags() const { return fine_tags_; }

  // Whether the trees are of phrases, and then the label of the bracket around each.
  bool has_phrases() const { return wrapper_.has_value(); }
  std::string_view wrapper() const { return *wrapper_; }

  auto& constraints(this auto& self) { return self.constraints_; }
  bool single_root() const { return single_root_; }
  bool has_crossing_arcs() const { return has_crossing_arcs_; }

  // Whether `label` may stand on an arc from the root, or on any other arc. Some label always may.
  bool Allows(int label, bool from_root) const {
    const uint8_t use = from_root ? kFromRoot : kFromWord;
    return (label_uses_[label] & use) != 0 || (all_uses_ & use) == 0;
  }

  // The gold tree of a sentence that was learned. A label that is not known is kNoLabel, as is that
  // of a stray root, which hangs from the first root.
  Tree TreeOf(const Sentence& sentence) const;

  // Writes a predicted tree into the sentence, whose labels then lie in this scheme.
  void Annotate(const Tree& tree, Sentence& sentence) const;

 private:
  static constexpr uint8_t kFromRoot = 1;
  static constexpr uint8_t kFromWord = 2;

  void AddLabel(std::string_view label, bool from_root);

  Vocabulary labels_;
  std::vector<uint8_t> label_uses_;
  uint8_t all_uses_ = 0;
  Constraints constraints_;
  StandIns stand_ins_;
  Vocabulary coarse_tags_;
  Vocabulary fine_tags_;
  std::optional<std::string> wrapper_;
  bool reads_canonical_text_ = true;
  bool single_root_ = true;
  bool has_crossing_arcs_ = false;
};

}  // namespace arcwise

#endif  // ARCWISE_DEPENDENCY_SCHEME_H_
