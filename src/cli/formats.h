#ifndef ARCWISE_CLI_FORMATS_H_
#define ARCWISE_CLI_FORMATS_H_

#include <span>
#include <string>
#include <string_view>

#include "cli/command.h"

// How a command chooses the format of its output.

namespace arcwise {

struct Format {
  std::string_view name;
  std::string_view extension;
};

// --output and --format. The first format is the default.
Option OutputOption(std::span<const Format> formats);
Option FormatOption(std::span<const Format> formats);

// The name of the format that --format gives, or else the extension of --output.
std::string_view FormatOf(const Arguments& arguments, std::span<const Format> formats);

// --format, or else the one among `choices` that the extension of --output names, or else the
// first.
std::string FormatAmong(const Arguments& arguments, std::string_view choices);

}  // namespace arcwise

#endif  // ARCWISE_CLI_FORMATS_H_
