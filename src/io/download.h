#ifndef ARCWISE_IO_DOWNLOAD_H_
#define ARCWISE_IO_DOWNLOAD_H_

#include <functional>
#include <string>

namespace arcwise {

// The only code that touches the network. It follows redirects, though never from HTTPS to anything
// less, and gives up on a server that stalls. `poll` may throw to stop it.
std::string Download(const std::string& url, const std::function<void()>& poll);

}  // namespace arcwise

#endif  // ARCWISE_IO_DOWNLOAD_H_
