#include "io/download.h"

#include <curl/curl.h>
#include <dlfcn.h>

#include <array>
#include <exception>
#include <memory>

#include "base/error.h"

namespace arcwise {
namespace {

constexpr size_t kLargestDownload = size_t{1} << 30;

// libcurl brings thirty libraries with it, which would slow the start of every command. So it is
// loaded only when it is needed.
template <typename Function>
Function* FromCurl(const char* name) {
  static void* const library = dlopen("libcurl.so.4", RTLD_NOW | RTLD_LOCAL);
  void* function = library != nullptr ? dlsym(library, name) : nullptr;
  if (function == nullptr)
    Fail("downloading needs libcurl, which is missing; install the package libcurl4");
  return reinterpret_cast<Function*>(function);
}

// No exception may pass through the library.
struct Transfer {
  static size_t Receive(char* data, size_t /*one*/, size_t size, void* self) {
    auto& transfer = *static_cast<Transfer*>(self);
    return transfer.Attempt([&] {
      if (transfer.bytes.size() + size > kLargestDownload)
        Fail(transfer.url, ": found over 1 GB, which is the limit");
      transfer.bytes.append(data, size);
    })
               ? size
               : 0;
  }

  static int Tick(void* self, curl_off_t /*total*/, curl_off_t /*done*/, curl_off_t /*to_send*/,
                  curl_off_t /*sent*/) {
    auto& transfer = *static_cast<Transfer*>(self);
    return transfer.Attempt(transfer.poll) ? 0 : 1;
  }

  bool Attempt(const std::function<void()>& action) try {
    action();
    return true;
  } catch (...) {
    error = std::current_exception();
    return false;
  }

  const std::string& url;
  const std::function<void()>& poll;
  std::string bytes = {};
  std::exception_ptr error = {};
};

}  // namespace

std::string Download(const std::string& url, const std::function<void()>& poll) {
  constexpr long kPatience = 60;  // In seconds. NOLINT(google-runtime-int): libcurl takes these.
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl(
      FromCurl<decltype(curl_easy_init)>("curl_easy_init")(),
      FromCurl<decltype(curl_easy_cleanup)>("curl_easy_cleanup"));
  const auto set = [&, set_option = FromCurl<decltype(curl_easy_setopt)>("curl_easy_setopt")](
                       CURLoption option, auto value) {
    if (set_option(curl.get(), option, value) != CURLE_OK)
      Fail("downloading needs libcurl 7.85 or later, with HTTPS");
  };
  Transfer transfer = {url, poll};
  std::array<char, CURL_ERROR_SIZE> cause = {};
  set(CURLOPT_URL, url.c_str());
  set(CURLOPT_PROTOCOLS_STR, "https,http,file");
  set(CURLOPT_REDIR_PROTOCOLS_STR, url.starts_with("http:") ? "https,http" : "https");
  set(CURLOPT_FOLLOWLOCATION, 1L);
  set(CURLOPT_MAXREDIRS, 10L);
  set(CURLOPT_FAILONERROR, 1L);
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_CONNECTTIMEOUT, kPatience);
  set(CURLOPT_LOW_SPEED_TIME, kPatience);
  set(CURLOPT_LOW_SPEED_LIMIT, 100L);
  set(CURLOPT_ERRORBUFFER, cause.data());
  set(CURLOPT_WRITEFUNCTION, &Transfer::Receive);
  set(CURLOPT_WRITEDATA, &transfer);
  set(CURLOPT_XFERINFOFUNCTION, &Transfer::Tick);
  set(CURLOPT_XFERINFODATA, &transfer);
  set(CURLOPT_NOPROGRESS, 0L);

  const CURLcode status = FromCurl<decltype(curl_easy_perform)>("curl_easy_perform")(curl.get());
  if (transfer.error) std::rethrow_exception(transfer.error);
  if (status != CURLE_OK)
    Fail("cannot download ", url, ": ", cause.data(),
         "; check the name, the release and the connection");
  return std::move(transfer.bytes);
}

}  // namespace arcwise
