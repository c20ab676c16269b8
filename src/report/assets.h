#ifndef ARCWISE_REPORT_ASSETS_H_
#define ARCWISE_REPORT_ASSETS_H_

#include <string_view>

// The files of the assets folder, which the build embeds.

namespace arcwise::assets {

extern const std::string_view kChartCss;
extern const std::string_view kDrawingCss;
extern const std::string_view kGalleryHtml;
extern const std::string_view kGalleryJs;
extern const std::string_view kPageCss;
extern const std::string_view kPageHtml;
extern const std::string_view kPageJs;
extern const std::string_view kTablesJs;

}  // namespace arcwise::assets

#endif  // ARCWISE_REPORT_ASSETS_H_
