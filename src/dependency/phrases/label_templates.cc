#include "dependency/labelling/tree_features.h"

namespace arcwise {

// A label names the phrase above the head, so these look at the head's other dependents.
std::string_view PhraseLabelTemplates() {
  return R"(
[labels]
d.upos+h.upos+direction+distance
d.lower+h.upos+direction
d.upos+h.lower+direction
d.upos+h.upos+g.upos+direction
d.upos+h.upos+g.lower+direction
d.upos+h.upos+inner-tags+direction
d.upos+h.upos+outer-tags+direction
d.upos+h.upos+sl.upos+direction
d.upos+h.upos+sr.upos+direction
h.upos+sl.upos+sr.upos+direction
h.upos+h.left-tags+direction
h.upos+h.right-tags+direction
d.upos+h.upos+hl.upos+hr.upos+direction
d.upos+d.left-tags+h.upos
d.upos+d.right-tags+h.upos
d.upos+dl.lower+direction
d.upos+dr.upos+dl.upos+direction
d.lower+dr.upos
d.suffix+d.upos+direction
d.upos+d[-1].upos+d[1].upos+direction
h.upos+h[-1].upos+h[1].upos+direction+distance
h.upos+sl.lower+direction
d.lower+h.lower
)";
}

}  // namespace arcwise
