#ifndef ARCWISE_CLASSIFIER_FAMILY_H_
#define ARCWISE_CLASSIFIER_FAMILY_H_

#include "model/family.h"

namespace arcwise {

const Family& LinearFamily();
const Family& DenseFamily();
const Family& RecurrentFamily();
const Family& PretrainedFamily();

}  // namespace arcwise

#endif  // ARCWISE_CLASSIFIER_FAMILY_H_
