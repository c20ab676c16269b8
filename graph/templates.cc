#include "graph/arc_scorer.h"
#include "graph/part_scorer.h"

namespace arcwise {
namespace {

constexpr std::string_view kClassic = R"(
i.word+j.word
i.tag+j.tag
length
)";

// After McDonald, Crammer & Pereira (2005), McDonald & Pereira (2006) and Carreras (2007).
constexpr std::string_view kRich = R"(
[edges]
i.lower+i.upos
j.lower+j.upos
i.lemma+distance
j.lemma+distance
i.morph+distance
j.morph+distance

i.lemma+j.lemma
i.lower+j.lower+distance
i.lemma+j.morph
i.morph+j.lemma
i.lower+j.upos+distance
i.upos+j.lower+distance
i.suffix+i.upos+j.upos
i.upos+j.suffix+j.upos
i.tag+j.tag
i.morph+j.morph+distance
i.upos+j.upos+distance
i.upos+j.upos+agreement
i.feats+i.upos+j.upos
i.upos+j.feats+j.upos
i.shape+j.shape+distance

i.upos+i[1].upos+j[-1].upos+j.upos
i[-1].upos+i.upos+j[-1].upos+j.upos
i.upos+i[1].upos+j.upos+j[1].upos
i[-1].upos+i.upos+j.upos+j[1].upos
i.upos+i[1].upos+j[-1].upos+j.upos+distance
i[-1].upos+i.upos+j.upos+distance
i.upos+i[1].upos+j.upos+distance
i.upos+j[-1].upos+j.upos+distance
i.upos+j.upos+j[1].upos+distance
i[-1].morph+i.morph+j.morph
i.morph+i[1].morph+j.morph
i.morph+j[-1].morph+j.morph
i.morph+j.morph+j[1].morph
i[-2].upos+i[-1].upos+i.upos+j.upos
i.upos+i[1].upos+i[2].upos+j.upos
i.upos+j[-2].upos+j[-1].upos+j.upos
i.upos+j.upos+j[1].upos+j[2].upos

i[-1].lower+i.upos+j.upos
i.upos+i[1].lower+j.upos
i.upos+j[-1].lower+j.upos
i.upos+j.upos+j[1].lower
i.upos+j[-2].lower+j.upos
i.lemma+j[-1].lower
i.lemma+i[1].lower+j.upos
i.lower+j[-1].upos+j.upos
i.lower+i[1].upos+j.upos
i.upos+j[-1].upos+j.lower

i.morph+j.morph+between(i)+between(j)
i.lower+j.upos+between(j)
i.upos+j.lower+between(i)
i.upos+j.upos+between(1)
i.upos+j.upos+between(2)
i.upos+j.upos+between(3)
i.upos+j.upos+between(4)
i.upos+j.upos+between(5)
i.upos+j.upos+between(6)
i.upos+j.upos+between(7)
i.upos+j.upos+between(8)
i.upos+j.upos+between(9)
i.upos+j.upos+between(10)
i.upos+j.upos+between(11)
i.upos+j.upos+between(12)
i.upos+j.upos+between(13)
i.upos+j.upos+between(14)

[siblings]
s.upos+d.upos+direction+distance(s,d)
h.upos+s.upos+d.upos+direction
h.morph+s.morph+d.morph+direction
s.tag+d.tag+direction
s.lower+d.lower+direction
h.upos+s.lower+d.upos+direction
h.upos+s.upos+d.lower+direction
h.lemma+s.upos+d.upos+direction
h.upos+s.upos+d.upos+direction+agreement(s,d)
s.upos+s[1].upos+d[-1].upos+d.upos+direction
s[-1].upos+s.upos+d.upos+d[1].upos+direction
s.upos+d[-1].morph+d.upos+h.upos+direction

[grandparents]
g.upos+h.upos+d.upos+directions
g.morph+h.morph+d.morph+directions
g.lemma+h.upos+d.upos+directions
g.upos+h.lemma+d.upos+directions
g.morph+h.upos+d.lower+directions
g.lemma+d.lower+directions
g.upos+h.lemma+d.lower+directions
g.upos+d.lower+directions+distance(g,h)
g.upos+h.upos+d.upos+directions+distance(g,h)
g[-1].upos+g.upos+d.lower+directions
g.upos+g[1].upos+d.upos+h.upos+directions
g.upos+d[-1].morph+d.morph+directions
)";

constexpr std::string_view kShortlist = R"(
[shortlist]
i.morph+j.morph+distance
i.upos+j.upos+between(i)+between(j)
i.upos+i[1].upos+j[-1].upos+j.upos
i[-1].upos+i.upos+j.upos+distance
i.upos+j.upos+j[1].upos+distance
i.lower+j.upos+between(j)
i.upos+j.lower+between(i)
i.upos+j[-1].lower+j.upos
)";

}  // namespace

const FeatureLanguage& GraphFeatures() {
  static const auto& language = *new FeatureLanguage{
      {&EdgeNotation(), &SiblingNotation(), &GrandparentNotation(), &ShortlistNotation()},
      kClassic,
      kRich,
      kShortlist};
  return language;
}

}  // namespace arcwise
