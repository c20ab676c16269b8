#include "search/matcher.h"

#include <algorithm>

#include "base/error.h"

namespace arcwise::search {

std::span<const Matcher::Match> Matcher::Find(const Sentence& sentence) {
  if (sentence.has_phrases != pattern_.is_for_phrases) {
    FailUsage(pattern_.is_for_phrases
                  ? "found a Tregex pattern, which is for phrases, and dependency trees; write "
                    "nodes as in {upos:NOUN}, or search brackets, or name a model of phrases"
                  : "found a Semgrex pattern, which is for dependencies, and phrase-structure "
                    "trees; write nodes as in NP < NN");
  }
  sentence_ = &sentence;
  tree_.Set(sentence);
  named_.assign(pattern_.names.size(), kNoNode);
  known_.assign(static_cast<size_t>(pattern_.conditions) * tree_.size(), Known::kNot);
  matches_.clear();
  work_ = 0;
  for (int node = 0; node < tree_.size(); ++node) {
    if (!tree_.Fits(node, pattern_.root.description)) continue;
    Solve(pattern_.root, node, [&] {
      Record(node);
      return false;
    });
  }
  DropRepeats();
  return matches_;
}

void Matcher::Record(int node) {
  constexpr int kWorkOfMatch = 100;
  work_ += kWorkOfMatch;
  matches_.emplace_back(1, node).append_range(named_);
  if (matches_.size() > 2 * kMostMatches) DropRepeats();
}

void Matcher::DropRepeats() {
  std::ranges::sort(matches_);
  matches_.erase(std::ranges::unique(matches_).begin(), matches_.end());
  if (matches_.size() > kMostMatches)
    Fail(sentence_->Place(), ": found over ", kMostMatches,
         " matches in one sentence, which is the limit; name fewer nodes");
}

bool Matcher::Solve(const Condition& condition, int node, Next next) {
  return condition.has_names ? Expand(condition, node, next) : Holds(condition, node) && next();
}

bool Matcher::Holds(const Condition& condition, int node) {
  const auto find = [&] { return Expand(condition, node, [] { return true; }); };
  if (condition.has_names || condition.kind != Condition::Kind::kRelated) return find();
  Known& known = known_[static_cast<size_t>(condition.number) * tree_.size() + node];
  if (known == Known::kNot) known = find() ? Known::kHolds : Known::kFails;
  return known == Known::kHolds;
}

bool Matcher::Expand(const Condition& condition, int node, Next next) {
  constexpr int kWorkOfCondition = 2;
  work_ += kWorkOfCondition;
  if (work_ > kMostWork)
    Fail(sentence_->Place(),
         ": the pattern takes too long on this sentence; name fewer nodes, or describe them more "
         "narrowly");
  const std::vector<Condition>& parts = condition.parts;
  switch (condition.kind) {
    using enum Condition::Kind;
    case kNode:
      return SolveNode(condition, node, next);
    case kRelated:
      return tree_.AnyRelated(
          node, condition.relation, [&](int other) { return Solve(parts[0], other, next); }, work_);
    case kAll:
      return SolveAll(parts, node, next);
    case kAny:
      return std::ranges::any_of(parts,
                                 [&](const Condition& part) { return Solve(part, node, next); });
    case kNot:
      return !Holds(parts[0], node) && next();
    case kOptional:
      return Holds(parts[0], node) ? Solve(parts[0], node, next) : next();
  }
  std::unreachable();
}

bool Matcher::SolveNode(const Condition& condition, int node, Next next) {
  if (!tree_.Fits(node, condition.description)) return false;
  if (condition.same_label_as != kNoName) {
    const int other = named_[condition.same_label_as];
    if (other == kNoNode || tree_[other].label != tree_[node].label) return false;
  }
  if (condition.name == kNoName) return SolveAll(condition.parts, node, next);
  int& named = named_[condition.name];
  if (named != kNoNode) return named == node && SolveAll(condition.parts, node, next);
  named = node;
  const bool stops = SolveAll(condition.parts, node, next);
  named = kNoNode;
  return stops;
}

bool Matcher::SolveAll(std::span<const Condition> conditions, int node, Next next) {
  if (conditions.empty()) return next();
  return Solve(conditions[0], node, [&] { return SolveAll(conditions.subspan(1), node, next); });
}

}  // namespace arcwise::search
