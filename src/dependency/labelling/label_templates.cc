#include "dependency/labelling/tree_features.h"

namespace arcwise {

std::string_view LabelTemplates() {
  return R"(
[labels]
# The two ends of the arc.
d.lower+d.upos+direction
d.lemma+h.upos+direction
d.suffix+d.upos
d.feats+d.upos+direction
d.tag+h.tag+direction
d.morph+h.morph+direction
d.upos+h.upos+direction+distance
d.upos+h.upos+direction+agreement
d.morph+h.lemma+direction
d.upos+h.feats+direction
d.lemma+h.lemma
d.upos+h.upos+g.upos+direction

# The dependent's own dependents.
d.upos+h.upos+dl.lower
d.morph+dl.morph+direction
d.upos+dl2.lower+direction
d.upos+dr.lower
h.lemma+dl.lemma+d.upos
d.upos+h.upos+d.left-tags+direction
d.morph+d.right-tags

# Its siblings.
d.upos+h.upos+inner-tags+direction
d.upos+sl.lower+direction

# Its neighbours.
d.upos+d[-1].lower
d.upos+d[1].lower

[lowering]
depth+direction+distance
depth+h.upos+d.upos+direction
depth+h.morph+d.morph+p.upos
h.upos+d.upos+direction+distance
h.upos+d.upos+agreement
h.morph+g.upos+d.upos+direction
h.lemma+d.upos
h.lemma+dl.lower
h.upos+d.lemma+depth
h.morph+dl.lower
h.upos+dl2.lower
h.lemma+d.morph
h.lemma+d.lemma
hl.lower+d.upos
hl.lower+dl.lower
hr.upos+h.upos+d.upos
h.upos+h.left-tags+d.upos
h.upos+h.right-tags+d.upos
h[-1].upos+h.upos+d.upos+direction
h[1].upos+h.upos+d.upos+direction
p.lemma+h.morph
d.morph+h.morph+direction+depth
d.morph+p.morph+h.morph
d.upos+h.morph+h.left-tags+depth
d.upos+h.morph+h.right-tags+depth
d.left-tags+d.upos+h.morph+depth
dl2.lower+h.lemma
dl2.lower+depth+d.upos
dl.lower+depth+d.upos
d.lemma+h.morph+direction
d.feats+h.feats
d.morph+h.feats+direction
d.upos+h.suffix+direction
p.lemma+d.morph+depth
p.lemma+h.morph+d.upos+direction
)";
}

}  // namespace arcwise
