#ifndef ARCWISE_IO_TARBALL_H_
#define ARCWISE_IO_TARBALL_H_

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace arcwise {

// The ordinary files that lie right within the top folder of a .tar.gz and pass a test, by their
// names alone. Fails if it is damaged, or unpacks to over `most_bytes`. `name` is for messages.
std::map<std::string, std::string> FilesInTarball(
    std::string_view bytes, std::string_view name, size_t most_bytes,
    const std::function<bool(std::string_view)>& is_wanted);

}  // namespace arcwise

#endif  // ARCWISE_IO_TARBALL_H_
