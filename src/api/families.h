#ifndef ARCWISE_API_FAMILIES_H_
#define ARCWISE_API_FAMILIES_H_

#include <span>

#include "model/family.h"

namespace arcwise {

std::span<const Family* const> Families();

}  // namespace arcwise

#endif  // ARCWISE_API_FAMILIES_H_
