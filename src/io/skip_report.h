#ifndef ARCWISE_IO_SKIP_REPORT_H_
#define ARCWISE_IO_SKIP_REPORT_H_

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include "base/strings.h"

namespace arcwise {

// Warns of the first few invalid sentences as they are skipped, and at the end of their number.
class SkipReport {
 public:
  explicit SkipReport(std::function<void(const std::string&)> warn,
                      std::string_view noun = "sentence")
      : warn_(std::move(warn)), noun_(noun) {}

  void Add(const std::string& message) {
    if (++count_ <= kShown) warn_("skipped " + message);
  }

  // For what training leaves out.
  void AddAllAndSumUp(std::span<const std::string> messages) {
    for (const std::string& message : messages) Add(message);
    SumUp("left out");
  }

  void SumUp(std::string_view fate) const {
    if (count_ == 0) return;
    warn_(Concat(count_, " invalid ", noun_, count_ == 1 ? " " : "s ", fate,
                 count_ > kShown ? Concat("; the first ", kShown, " are listed above") : ""));
  }

 private:
  static constexpr int kShown = 20;

  std::function<void(const std::string&)> warn_;
  std::string_view noun_;
  int64_t count_ = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_IO_SKIP_REPORT_H_
