#ifndef ARCWISE_SEARCH_PATTERN_H_
#define ARCWISE_SEARCH_PATTERN_H_

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/text_test.h"

namespace arcwise::search {

// Patterns of both languages become these same types.

enum class Attribute {
  kForm,
  kLemma,
  kUpos,
  kXpos,
  kTag,  // XPOS, or UPOS where that is blank. A literal may name either.
  kFeats,
  kMisc,
  kDeprel,
  kIndex,
  kIsRoot,
  kLabel,     // Of a node of a phrase-structure tree.
  kCategory,  // The same without its function tags.
};

struct AttributeTest {
  enum class Mode { kRequired, kForbidden, kIfPresent };

  Attribute attribute;
  std::vector<TextTest> values = {};  // Any of them will do.
  Mode mode = Mode::kRequired;
  std::optional<TextTest> key = {};  // To test one item of FEATS or MISC.
};

// What a node must be, by itself.
struct Description {
  std::vector<AttributeTest> tests = {};
  bool is_negated = false;
};

// How to get from one node to another: by one kind of step, some number of times.
struct Relation {
  enum class Step {
    kChild,
    kParent,
    kChildOrParent,
    kSister,
    kNextSister,
    kPreviousSister,
    kNext,  // To a node that starts where this one ends.
    kPrevious,
    kAfter,
    kBefore,
    kAnywhere,
  };
  enum class Side { kEither, kLeft, kRight, kTouching };

  static constexpr int kMany = std::numeric_limits<int>::max();
  static constexpr int kOnlyChild = std::numeric_limits<int>::min();

  Step step;
  int most = 1;
  int fewest = 1;

  // Of the child in each step, among its sisters: from 1, or backward from -1. 0 is any.
  int place = 0;

  // Of the node that is reached.
  Side side = Side::kEither;
  std::optional<int> leaf = {};  // It must be a leaf, at this place among those of the first node.

  TextTest label = {};       // Of the arc in the last step.
  Description through = {};  // Of the nodes on the way.
};

inline constexpr int kNoName = -1;

// Something that holds at a node, or does not.
struct Condition {
  enum class Kind {
    kNode,     // The node fits `description`, is the one of `name`, and meets all the parts.
    kRelated,  // Some node in `relation` meets the one part.
    kAll,
    kAny,
    kNot,
    kOptional,
  };

  Kind kind;
  std::vector<Condition> parts = {};
  Description description = {};
  int name = kNoName;
  int same_label_as = kNoName;
  Relation relation = {};

  // These are set once the pattern is whole.
  int number = 0;
  bool has_names = false;  // Here or in any part.
};

struct Pattern {
  // One whose first node is in braces is in Semgrex, and any other in Tregex. Fails as bad usage,
  // with the place.
  static Pattern Parse(std::string_view text);

  Condition root = {};
  int conditions = 0;
  std::vector<std::string> names = {};  // In the order in which they first appear.
  bool is_for_phrases = false;
};

}  // namespace arcwise::search

#endif  // ARCWISE_SEARCH_PATTERN_H_
