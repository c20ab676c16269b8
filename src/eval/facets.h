#ifndef ARCWISE_EVAL_FACETS_H_
#define ARCWISE_EVAL_FACETS_H_

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "eval/scores.h"

namespace arcwise {

// A way to sort words into groups, which are then scored apart.
struct Facet {
  std::string name;
  std::string heading;

  // The group of each word of a tree, given also its place in the file from 0.
  std::function<std::vector<std::string_view>(const Sentence& tree, size_t place)> groups_of;

  // The groups in order, if they have one.
  std::span<const std::string_view> order = {};

  // Set if a word's group depends on its arc. Then a system predicts groups, and they have a
  // precision and a recall, for which an arc must be right by this measure.
  std::optional<Attachment> judged_by = {};
};

// Those that any treebank has: relation, tag, arc-length, sentence-length, depth and crossing.
std::vector<Facet> TreeFacets(const Convention& convention);

// The following last as long as `gold`.

// By the value of a comment, if any sentence has it. One that describes a document, whose key
// starts with "newdoc" or "meta::", holds until the next of its key.
std::optional<Facet> CommentFacet(std::span<const Sentence> gold, std::string_view key);

// By the letters that start each sent_id, where many treebanks name a sentence's source.
Facet SourceFacet(std::span<const Sentence> gold);

// Those of the two kinds above that put the sentences into a handful of groups.
std::vector<Facet> TellingFacets(std::span<const Sentence> gold);

}  // namespace arcwise

#endif  // ARCWISE_EVAL_FACETS_H_
