#include "text/tokenizing/token_features.h"

namespace arcwise {

// "space" is the gap between l and r, and a tag is a word's habit. "first" and "last" are the ends
// of the stretch between terminal marks, and "since" and "until" the distances to them.
std::string_view TokenizerTemplates() {
  return R"(
[joins]
space
space+l.lower
space+r.lower
space+l.lower+r.lower
space+l.shape+r.shape
space+l.shape+r.lower
space+l.lower+r.shape
space+l.shape+l-length+r.shape+r-length
space+l-tag+r-tag
space+l.shape+r.shape+space[-1]+space[1]
space+l[-1].lower+l.lower
space+r.lower+r[1].lower
space+l[-1].lower+l.lower+r.lower
space+l.lower+r.lower+r[1].lower
space+l[-1].shape+space[-1]+l.shape+r.shape
space+l[-1].shape+space[-1]+l.shape+r.lower
space+l.shape+r.shape+space[1]+r[1].shape
space+l.lower+r.shape+space[1]+r[1].shape
space+l.lower+r.lower+space[1]+r[1].shape
space+l.shape+l-length+r.shape+space[1]+r[1].shape
space+l-tag+r.shape+space[1]+r[1].shape+r-tag[1]
space+l-tag[-1]+space[-1]+l.shape+r-tag
l[-2].shape+space[-2]+l[-1].shape+space[-1]+l.shape+space+r.shape
l.shape+space+r.shape+space[1]+r[1].shape+space[2]+r[2].shape
l[-1].shape+space[-1]+l.shape+space+r.shape+space[1]+r[1].shape
space+l.shape+r.shape+r[1].shape+r[2].lower
space+l[-2].lower+l[-1].shape+l.shape+r.shape
space+l.shape+r.shape+r[1].lower
space+l[-1].lower+l.shape+r.shape

[expands]
rule
rule+l.shape
rule+l-tag
l.lower
l.word
l.suffix
l.lower+l[-1].lower
l.lower+r.lower
l.lower+l-tag[-1]
l.lower+r-tag
l.lower+l-tag[-2]+l-tag[-1]
l.lower+r-tag+r-tag[1]
rule+l[-1].lower
rule+r.lower
rule+l-tag[-1]+r-tag
rule+l.shape+nesting

[ends]
# The two sides.
space
l.word
r.word
l.lower+space
l.lower+r.lower
l.lower+r.shape+space
l.shape+r.word
l.shape+r.shape+space
l.shape+r.shape+r-tag
l-tag+r.shape+r-tag
l-tag+r.word
l.lower+r.shape+r-tag
l.lower+r.lower+space+nesting
l.shape+r.shape+nesting

# Wider.
l[-1].lower+l.lower
l[-1].lower+l.shape+r.shape
l[-1].shape+l.shape+r.shape+space[-1]
l[-2].shape+l[-1].shape+l.shape+r.shape
l-tag[-1]+l-tag+r.shape
l-tag[-2]+l-tag[-1]+l-tag
l-tag[-1]+l-tag+r-tag
r.word+r[1].lower
l.shape+r.shape+r[1].lower
l.shape+r.shape+r[1].shape+space[1]
l.shape+r.shape+r[1].shape+r[2].shape
l[-1].shape+l.shape+r.shape+r[1].shape
l-tag+r-tag+r-tag[1]
r.shape+r-tag+r-tag[1]
r.shape+r-tag+r-tag[1]+r-tag[2]
r.word+r-tag[1]

# The stretch between terminal marks.
l.shape+r.shape+since
l.shape+r.shape+until
l.lower+from-start
r.shape+r-tag+since
l.shape+r.shape+from-start
l.shape+r.shape+to-end
first.lower+l.shape+r.shape
first.shape+l.shape+r.shape+last.shape
r.shape+r-tag+last.shape
)";
}

}  // namespace arcwise
