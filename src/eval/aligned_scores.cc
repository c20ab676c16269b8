#include "eval/aligned_scores.h"

#include <algorithm>
#include <span>

#include "absl/container/flat_hash_set.h"
#include "base/hash.h"
#include "base/strings.h"
#include "conll/tree.h"

namespace arcwise {
namespace {

using enum Metric;
using Placed = Stretch::Placed;
class Names {
 public:
  explicit Names(std::string_view list) {
    for (const std::string_view name : Split(list, " ")) hashes_.insert(Hash(name));
  }
  bool contains(std::string_view name) const { return hashes_.contains(Hash(name)); }

 private:
  absl::flat_hash_set<uint64_t> hashes_;
};

bool IsContentWord(const Word& word) {
  static const auto& labels = *new Names(
      "acl advcl advmod amod appos ccomp compound conj csubj dep discourse dislocated expl fixed "
      "flat goeswith iobj list nmod nsubj nummod obj obl orphan parataxis reparandum root vocative "
      "xcomp");
  return labels.contains(TypeOfLabel(word.deprel));
}

bool IsFunctionWord(const Word& word) {
  static const auto& labels = *new Names("aux case cc clf cop det mark");
  return labels.contains(TypeOfLabel(word.deprel));
}

std::vector<std::string_view> UniversalFeatures(std::string_view feats) {
  static const auto& names = *new Names(
      "Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood NumType Number Person "
      "Polarity Polite Poss PronType Reflex Tense VerbForm Voice");
  std::vector<std::string_view> features = Split(feats, "|");
  std::erase_if(features,
                [](std::string_view item) { return !names.contains(TakeUntil(item, '=')); });
  std::sort(features.begin(), features.end());
  return features;
}

bool HaveSameFeatures(const Word& a, const Word& b) {
  return a.feats == b.feats || UniversalFeatures(a.feats) == UniversalFeatures(b.feats);
}

// Calls visit(head's index, label) for each arc of DEPS that does not come from an empty node.
template <typename Visit>
void ForEachEnhancedArc(const Placed& placed, Visit visit) {
  if (placed.word->deps == kBlank) return;
  for (std::string_view arcs = placed.word->deps; !arcs.empty();) {
    std::string_view label = TakeUntil(arcs, '|');
    const std::optional<uint16_t> head = ToNumber<uint16_t>(TakeUntil(label, ':'));
    if (head && !label.empty()) visit(placed.IndexOf(*head), label);
  }
}

// A label of DEPS may be a path through empty nodes, as in "conj:and>obl:for".
bool HaveSameUniversalPath(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty()) {
    if (TypeOfLabel(TakeUntil(a, '>')) != TypeOfLabel(TakeUntil(b, '>'))) return false;
  }
  return a.empty() && b.empty();
}

// Compares the words of two aligned stretches.
class Judge {
 public:
  Judge(const Stretch& gold, const Stretch& system)
      : gold_(gold.words), system_(system.words), has_stray_(gold_.size()) {
    // MLAS wants the same function words under both heads. Alignment keeps their order.
    for (const Placed& wanted : gold_) {
      if (wanted.word->head == 0 || !IsFunctionWord(*wanted.word)) continue;
      if (!IsFullyRight(wanted.partner)) has_stray_[wanted.IndexOf(wanted.word->head)] = true;
    }
    for (int i = 0; i < std::ssize(system_); ++i) {
      const int head = InGold(system_[i].IndexOf(system_[i].word->head));
      if (head >= 0 && IsFunctionWord(*system_[i].word) && !IsFullyRight(i))
        has_stray_[head] = true;
    }
  }

  // The gold index that stands for a system's index, the root, or no word.
  int InGold(int index) const {
    if (index == Stretch::kRoot) return index;
    return index < std::ssize(system_) ? system_[index].partner : Stretch::kUnaligned;
  }

  bool HasRightHead(const Placed& given) const {
    const Placed& wanted = gold_[given.partner];
    return InGold(given.IndexOf(given.word->head)) == wanted.IndexOf(wanted.word->head);
  }

  // Whether a system's word has the right head, universal label, UPOS and features.
  bool IsFullyRight(int index) const {
    if (index == Stretch::kUnaligned || system_[index].partner == Stretch::kUnaligned) return false;
    const Word& given = *system_[index].word;
    const Word& wanted = *gold_[system_[index].partner].word;
    return HasRightHead(system_[index]) &&
           TypeOfLabel(given.deprel) == TypeOfLabel(wanted.deprel) && given.upos == wanted.upos &&
           HaveSameFeatures(given, wanted);
  }

  bool HasRightFunctionWords(const Placed& given) const { return !has_stray_[given.partner]; }

 private:
  std::span<const Placed> gold_;
  std::span<const Placed> system_;
  std::vector<bool> has_stray_;
};

void CountSpans(std::span<const Stretch::Span> gold, std::span<const Stretch::Span> system,
                Matches& matches) {
  matches.gold += std::ssize(gold);
  matches.system += std::ssize(system);
  auto given = system.begin();
  for (const Stretch::Span& wanted : gold) {
    while (given != system.end() && given->start < wanted.start) ++given;
    if (given != system.end() && *given == wanted) ++matches.correct;
  }
}

}  // namespace

void AlignedScores::CountWords(const Stretch& stretch, const Stretch& gold,
                               const Convention& convention, int64_t Matches::* side) {
  for (const Metric metric : {kWords, kUpos, kXpos, kFeats, kAllTags, kLemmas}) {
    At(metric).*side += std::ssize(stretch.words);
  }
  const auto count = [&](std::initializer_list<Metric> metrics) {
    for (const Metric metric : metrics) ++(At(metric).*side);
  };
  for (const Placed& placed : stretch.words) {
    // The gold file says what is punctuation, wherever it has the word.
    const bool defers = &stretch != &gold && placed.partner != Stretch::kUnaligned;
    if (convention.Counts(*(defers ? gold.words[placed.partner] : placed).word))
      count({kUas, kLas});
    if (IsContentWord(*placed.word)) count({kClas, kMlas, kBlex});
    ForEachEnhancedArc(placed, [&](int, std::string_view) { count({kElas, kEulas}); });
  }
}

void AlignedScores::Add(const Stretch& gold, const Stretch& system, const Convention& convention) {
  CountSpans(gold.token_spans, system.token_spans, At(kTokens));
  CountSpans(gold.sentence_spans, system.sentence_spans, At(kSentences));
  CountWords(gold, gold, convention, &Matches::gold);
  CountWords(system, gold, convention, &Matches::system);

  const Judge judge(gold, system);
  const auto score = [&](Metric metric, bool is_right) {
    ++At(metric).aligned;
    if (is_right) ++At(metric).correct;
  };
  for (const Placed& placed : gold.words) {
    if (placed.partner == Stretch::kUnaligned) continue;
    const Placed& partner = system.words[placed.partner];
    const Word& wanted = *placed.word;
    const Word& given = *partner.word;
    const bool feats = HaveSameFeatures(wanted, given);
    const bool lemma = wanted.lemma == kBlank || wanted.lemma == given.lemma;
    const bool head = judge.HasRightHead(partner);
    score(kWords, true);
    score(kUpos, wanted.upos == given.upos);
    score(kXpos, wanted.xpos == given.xpos);
    score(kFeats, feats);
    score(kAllTags, wanted.upos == given.upos && wanted.xpos == given.xpos && feats);
    score(kLemmas, lemma);
    if (convention.Counts(wanted)) {
      score(kUas, head);
      score(kLas, head && convention.LabelOf(wanted) == convention.LabelOf(given));
    }
    if (IsContentWord(wanted)) {
      const bool arc = head && TypeOfLabel(wanted.deprel) == TypeOfLabel(given.deprel);
      score(kClas, arc);
      score(kMlas, judge.IsFullyRight(placed.partner) && judge.HasRightFunctionWords(partner));
      score(kBlex, arc && lemma);
    }
    ForEachEnhancedArc(placed, [&](int wanted_head, std::string_view wanted_label) {
      ForEachEnhancedArc(partner, [&](int given_head, std::string_view given_label) {
        if (judge.InGold(given_head) != wanted_head) return;
        score(kElas, wanted_label == given_label);
        score(kEulas, HaveSameUniversalPath(wanted_label, given_label));
      });
    });
  }
}

std::optional<double> AlignedScores::AlignedAccuracy(Metric metric) const {
  if (metric < kUpos || metric > kBlex) return std::nullopt;
  return Percent((*this)[metric].correct, (*this)[metric].aligned);
}

}  // namespace arcwise
