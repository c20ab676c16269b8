#ifndef ARCWISE_ERROR_H_
#define ARCWISE_ERROR_H_

#include <stdexcept>
#include <string>

namespace arcwise {

// The one exception type. Its message is a single line for the user: where, what was found, what
// was expected, and what to do.
class [[gnu::visibility("default")]] Error : public std::runtime_error {
 public:
  enum class Kind {
    kInput,  // Bad data, or a failure to read or write it.
    kUsage,  // A request that makes no sense, whatever the data.
  };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}

  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

}  // namespace arcwise

#endif  // ARCWISE_ERROR_H_
