#ifndef ARCWISE_ARCWISE_H_
#define ARCWISE_ARCWISE_H_

// The one header that programs include. Every failure is an arcwise::Error.

#include "arcwise/classifier.h"
#include "arcwise/command_line.h"
#include "arcwise/error.h"
#include "arcwise/evaluate.h"
#include "arcwise/get.h"
#include "arcwise/grammar.h"
#include "arcwise/model.h"
#include "arcwise/pipe.h"
#include "arcwise/search.h"
#include "arcwise/train.h"

namespace arcwise {

// Arcwise's own sources have other types of the same names, so they include the headers above one
// by one and spell out v1.
using namespace v1;  // NOLINT(google-build-using-namespace)

}  // namespace arcwise

#endif  // ARCWISE_ARCWISE_H_
