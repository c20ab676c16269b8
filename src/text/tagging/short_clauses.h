#ifndef ARCWISE_TEXT_TAGGING_SHORT_CLAUSES_H_
#define ARCWISE_TEXT_TAGGING_SHORT_CLAUSES_H_

#include <optional>

#include "base/random.h"
#include "conll/sentence.h"

namespace arcwise {

// A long sentence cut down to its main clause, as in "The company reports profits.", if it has
// Universal Dependencies' labels and a verb with a subject. The short sentences of a treebank are
// mostly titles and greetings, from which a tagger would learn that they have no verb. The words
// keep their tags alone.
std::optional<Sentence> ShortClauseOf(const Sentence& sentence, Random& random);

// A sentence in which a clitic leans on a pronoun, as in "She's here", with a name from `donor` in
// its place. A treebank has so few like "Ann's here" that the clitic would be tagged by its host
// alone.
std::optional<Sentence> WithNameAsHost(const Sentence& sentence, const Sentence& donor);

}  // namespace arcwise

#endif  // ARCWISE_TEXT_TAGGING_SHORT_CLAUSES_H_
