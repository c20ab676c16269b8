#ifndef ARCWISE_REPORT_GALLERY_H_
#define ARCWISE_REPORT_GALLERY_H_

#include <cstdint>
#include <string>
#include <vector>

#include "report/json.h"
#include "report/study.h"

namespace arcwise {

// The sentences in which some parser errs, for the page's script. Each has the gold tree and then
// that of each parser.
struct Gallery {
  Json sentences = Json::array();     // What the filters need.
  std::vector<std::string> drawings;  // JSON for each, which is parsed only if it is shown.
  int64_t omitted = 0;                // The last of a very large file.
};

Gallery GalleryOf(const Study& study);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_GALLERY_H_
