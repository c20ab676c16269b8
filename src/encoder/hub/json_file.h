#ifndef ARCWISE_ENCODER_HUB_JSON_FILE_H_
#define ARCWISE_ENCODER_HUB_JSON_FILE_H_

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "base/error.h"
#include "base/unicode.h"
#include "io/input_file.h"

namespace arcwise::nn {

// The result of `read`. JSON in which it finds something missing, or of another type, is an error
// that names the file.
auto BlamingJsonFile(const std::string& path, const auto& read) {
  try {
    return read();
  } catch (const nlohmann::json::exception& error) {
    const std::string_view cause = error.what();
    Fail(path, ": the file is damaged: ", Truncate(cause.substr(cause.find(' ') + 1), 100),
         "; download it again");
  }
}

// What `read` makes of the file's JSON.
auto ReadJsonFile(const std::string& path, const auto& read) {
  return BlamingJsonFile(path, [&] { return read(nlohmann::json::parse(ReadWholeFile(path))); });
}

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_HUB_JSON_FILE_H_
