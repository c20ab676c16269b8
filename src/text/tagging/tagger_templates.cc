#include "text/tagging/word_features.h"

namespace arcwise {

// "seen" is a word's ambiguity class. In a pair, w is the second word.
std::string_view TaggerTemplates() {
  return R"(
[categories]
# The word.
w.word
w.lower
w.shape+casing
w.shape+w[-1].shape
w.shape+w[1].shape
marks
marks+w.shape
prefix1
prefix2
prefix3
w.prefix
suffix1
suffix2
suffix3
suffix4
suffix5
suffix2+w.shape
seen
seen+w.shape+casing
seen+w.shape+w[-1].shape+w[1].shape
seen+suffix1+w.shape
seen+suffix2
stem
stem+seen+w.shape
seen+suffix3

# Its neighbours.
w[-1].lower
w[1].lower
w[-2].lower
w[2].lower
w[-1].suffix
w[1].suffix
suffix2[1]
seen[-1]
seen[1]
seen[2]
seen[-2]+seen[-1]
seen[1]+seen[2]

# Both.
w[-1].lower+w.lower
w.lower+w[1].lower
w[-1].lower+w[1].lower
w.lower+seen[1]
w.lower+seen[-1]
w.lower+seen[2]
seen+seen[1]
seen+seen[-1]
seen+w[-1].lower
seen+w[1].lower
w.lower+w[-2].lower
w.lower+casing+w.shape
w.word+w[-1].shape
w.word+w[1].shape
suffix2+w[-1].lower
suffix2+seen[1]
w[-1].lower+w[-2].lower
w[1].lower+w[2].lower
w[-1].shape+w.shape+w[1].shape+w[2].shape
seen[-1]+seen+seen[1]

# The whole sentence.
verbs+place
verbs+seen
verbs+suffix1+seen[-1]
verbs+stem

[category-pairs]
previous+choice
previous-group+group
previous+choice+w.lower
previous+choice+w[-1].lower
previous-group+group+w.shape+w[-1].shape
previous-group+group+w[-2].lower
previous-group+group+w[1].lower

[tags]
category
category+w.lower
category+w.shape
category+prefix3
category+suffix1
category+suffix2
category+suffix3
category+suffix4
category+w[-1].lower
category+w[-2].lower
category+w[1].lower
category+suffix2[-1]
category+suffix2[1]
category+category[-1]+category[-2]
category+category[-2]+category[-3]
category+category[1]+category[2]
w.lower+category[-1]
w.lower+category[1]

[tag-pairs]
previous+choice
previous+group
previous-group+choice
)";
}

}  // namespace arcwise
