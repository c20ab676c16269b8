#include "transition/features.h"

namespace arcwise {
namespace {

// Textbooks call the two ends of a possible arc the top of the stack and the head of the buffer.
// Here an arc-standard arc joins the top two words of the stack, so they are s1 and s0.
constexpr std::string_view kClassic = R"(
s1.word
s0.word
s1.upos
s0.upos
s1.word+s0.word
s1.upos+s0.upos
)";

// After Zhang & Nivre (2011), for a system whose arcs join s0 to s1 or to b0.
constexpr std::string_view kRich = R"(
s0.lower+s0.upos
b0.lower+b0.upos
b1.lower+b1.upos
b2.lower
s0.feats+s0.upos
b0.feats+b0.upos
s0.suffix+s0.upos

s0.lemma+b0.morph
s0.lower+b0.upos
s0.upos+b0.upos+agreement(s0,b0)
s1.lemma+s0.lemma
s1.morph+s0.lemma
s1.upos+s0.upos+agreement(s1,s0)
s0.shape+b0.shape+s1.shape

s1.morph+s0.morph+b0.morph
s1.upos+s0.upos+b0.upos
s1.upos+s0.upos+b0.lower
s1.upos+s0.lower+b0.upos
s2.upos+s1.upos+s0.upos+b0.upos
s0.morph+b0.morph+b1.morph
s0.upos+b0.upos+b1.lower
s0.lower+b0.upos+b1.upos
s0.upos+b0.lower+b1.upos
s1.upos+s0.upos+b0.upos+b1.upos
b0.morph+b1.morph+b2.morph
s0.upos+b0.upos+b1.upos+b2.upos
b0.upos+b1.upos+b2.upos+b3.upos

s0.upos+b0.upos+distance(s0,b0)
s0.lemma+distance(s0,b0)
b0.lower+distance(s0,b0)
s1.upos+s0.upos+distance(s1,s0)
s1.lemma+distance(s1,s0)
s0.lemma+distance(s1,s0)

s0.morph+s0.left-valency+s0.right-valency
s0.lemma+s0.right-valency
s0.lemma+s0.left-valency
b0.morph+b0.left-valency+s0.upos

s0.morph+s0l.morph+b0.morph
s0.upos+s0l.lower+b0.upos
s0.upos+s0r.morph+b0.upos
s0.morph+b0.morph+b0l.morph
s0.upos+b0.upos+b0l.lower
s0.lemma+b0l.lower
b0.lemma+b0l.lower
s1.morph+s0.morph+s0l.morph
s1.lemma+s0l.lower
s0.lemma+s0l.lower
s1.upos+s0.upos+s0r.morph
s1.upos+s1l.morph+s0.upos
s1l.lower+s0l.lower
s0l.lower+b0l.lower
s0.upos+s0l2.lower
s0.upos+s0r.upos+s0r2.upos
b0.upos+b0l.morph+b0l2.morph
s0.upos+b0.upos+b0l2.lower
s1.lemma+b0l.lower+s0.upos

s0[-1].upos+s0.upos+s0[1].upos+b0.upos
s0-first[-1].morph+s0-first.morph+s0.upos
b0-first[-1].morph+b0-first.morph+b0.upos
s0-first.lower+b0.lower
s0-first.lower+b0[-1].lower
)";

}  // namespace

const FeatureLanguage& TransitionFeatures() {
  static const auto& language = *new FeatureLanguage{{&MoveNotation()}, kClassic, kRich};
  return language;
}

}  // namespace arcwise
