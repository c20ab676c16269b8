#ifndef ARCWISE_LIBRARY_NARRATION_H_
#define ARCWISE_LIBRARY_NARRATION_H_

#include "arcwise/monitor.h"
#include "model/training.h"

namespace arcwise {

// Puts each epoch into words, and polls on the calling thread at every event.
TrainingMonitor Narrate(const v1::Monitor& monitor, const v1::Poll& poll = [] {});

}  // namespace arcwise

#endif  // ARCWISE_LIBRARY_NARRATION_H_
