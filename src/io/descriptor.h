#ifndef ARCWISE_IO_DESCRIPTOR_H_
#define ARCWISE_IO_DESCRIPTOR_H_

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <string>
#include <string_view>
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

  // Both wait, even if whoever opened a pipe made it non-blocking. The first returns as read()
  // does.
  ssize_t Read(char* bytes, size_t size) const {
    while (true) {
      const ssize_t count = read(number_, bytes, size);
      if (count >= 0 || !Await(POLLIN)) return count;
    }
  }
  bool Write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = write(number_, bytes.data(), bytes.size());
      if (count < 0 && !Await(POLLOUT)) return false;
      bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return true;
  }

 private:
  // Whether the call that just failed should be made again.
  bool Await(short event) const {
    pollfd request = {number_, event, 0};
    return (errno == EAGAIN && poll(&request, 1, -1) >= 0) || errno == EINTR;
  }

  int number_;
};

// Why the last system call failed.
inline std::string SystemMessage() { return std::generic_category().message(errno); }

}  // namespace arcwise

#endif  // ARCWISE_IO_DESCRIPTOR_H_
