#ifndef ARCWISE_IO_DESCRIPTOR_H_
#define ARCWISE_IO_DESCRIPTOR_H_

#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

namespace arcwise {

// Owns a file descriptor. A negative one stands for none.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (is_open()) close(number_);
  }

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

// Why the last system call failed.
inline std::string SystemMessage() { return std::generic_category().message(errno); }

}  // namespace arcwise

#endif  // ARCWISE_IO_DESCRIPTOR_H_
