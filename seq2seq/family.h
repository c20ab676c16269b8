#ifndef ARCWISE_SEQ2SEQ_FAMILY_H_
#define ARCWISE_SEQ2SEQ_FAMILY_H_

#include "model/family.h"

namespace arcwise {

// Phrase-structure parsing as translation from words to brackets (Vinyals et al. 2015).
const Family& Seq2SeqFamily();

}  // namespace arcwise

#endif  // ARCWISE_SEQ2SEQ_FAMILY_H_
