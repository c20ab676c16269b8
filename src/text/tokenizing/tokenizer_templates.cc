#include "text/tokenizing/token_features.h"

namespace arcwise {

// "space" is the gap between l and r, and a tag is a word's habit. "first" and "last" are the ends
// of the stretch between terminal marks, and "since" and "until" the distances to them. A type is a
// TokenType, and a kind is the same for all letters. A use is whether the word is common, has a
// capital and starts sentences.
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
space+l-kind+r-kind
space+l-kind[-1]+space[-1]+l-kind+r-kind
space+l-kind+r-kind+space[1]+r-kind[1]
space+l-type+r-type+space[1]+r-type[1]
space+l-type[-1]+space[-1]+l-type+r-type
space+l-kind[-1]+space[-1]+l-kind+r-kind+space[1]+r-kind[1]
space+r-kind+brevity
space+r-kind+brevity+l-type
r-kind+brevity+space[1]+r-type[1]
r-kind+brevity+space[1]+r-type[1]+r-use[1]
r-kind+brevity+l-type+space[1]+r-type[1]+r-use[1]
r-kind+brevity+l-length+space[1]+r-type[1]
r-kind+brevity+l-type[-1]+l-type+r-type[1]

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
# Types, which hold for words that training never saw.
l-type+space+r-type
l-type+r-type+r-use
l-type[-1]+l-type+space+r-type
l-type+space+r-type+space[1]+r-type[1]
l-type+r-type+r-type[1]+r-use[1]
l-type[-2]+l-type[-1]+l-type+r-type
l-type+r-type+r-type[1]+r-type[2]
l-type+r-type+first-type
l-type+tidy
l-type+r-type+tidy
l-type+r-type+r-use+since
l-type+r-type+r-use+until+last-type
l-type+r-type+r-use+to-end
l-tag[-1]+l-type+r-type+r-use
# Abbreviations.
l-type+brevity
l-type+brevity+r-type
l-type+brevity+r-type+r-use
l-type+brevity+r-type+first-type
l-type+brevity+l-type[-1]+r-type
# Endings.
l-end1
l-end2
l.suffix
l-end1+r-tag
l-end2+r-type
l-end1[-1]+l-type
l-end2[-1]+l-type
l-end1[-1]+l-end1
l-type+r-start1
l-type+r-start2
l-type+r.prefix
# Quotations.
l-type+r-type+last-quote
l-type+r-type+next-quote
l-type+r-type+last-quote+next-quote

[splits]
place
place+capital+known
place+length+known
class
class+place
class+length
word
word+place
word+length+before1
word+before2
word+after1
word+after2
word+after3
word+head
word+rest
word+head-class
word+rest-class
word+place+capital
class+head
class+rest
class+head-class
class+rest-class
class+before1
class+before2
class+after1
class+after2
known+place+prefix1
known+place+prefix2
known+place+prefix3
known+place+suffix1
known+place+suffix2
known+place+suffix3
place+suffix4
opening-cut
opening-cut+word
closing-cut+class
closing-cut+suffix2
closing-cut+suffix1+after1
closing-cut+suffix2+after2
closing-cut+suffix1+after3
closing-cut+suffix3+after1
before3+prefix1
)";
}

}  // namespace arcwise
