#ifndef ARCWISE_REPORT_ARCS_GALLERY_H_
#define ARCWISE_REPORT_ARCS_GALLERY_H_

#include "eval/scores.h"
#include "report/analyst.h"

namespace arcwise {

// The sentences in which some parser errs, each with the gold tree and that of each parser.
Analyst::Gallery ArcGallery(const Study& study, const Convention& convention);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_ARCS_GALLERY_H_
