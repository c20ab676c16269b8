#include "cli/formats.h"

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "engine/data_files.h"
#include "model/settings.h"

namespace arcwise {
namespace {

std::string ListOf(std::span<const Format> formats, std::string_view Format::* part) {
  std::vector<std::string_view> parts;
  for (const Format& format : formats) parts.push_back(format.*part);
  return Join(parts, ", ");
}

}  // namespace

Option OutputOption(std::span<const Format> formats) {
  return {"output,o", "FILE",
          Concat("where to write, in the format of its extension: ",
                 ListOf(formats, &Format::extension), " (default: standard output)")};
}

Option FormatOption(std::span<const Format> formats) {
  return {"format", "NAME",
          Concat(ListOf(formats, &Format::name), " (default: by the extension, or else ",
                 formats.front().name, ")")};
}

std::string_view FormatOf(const Arguments& arguments, std::span<const Format> formats) {
  const bool is_named = arguments.Has("format");
  const std::string given =
      is_named ? arguments.Require("format") : ExtensionOf(arguments.Get("output", ""));
  if (!is_named && given.empty()) return formats.front().name;
  const auto part = is_named ? &Format::name : &Format::extension;
  for (const Format& format : formats) {
    if (format.*part == given) return format.name;
  }
  FailUsage(is_named ? "--format" : "--output", ": found ", Quote(given), ", expected one of ",
            ListOf(formats, part), is_named ? "" : "; or name a --format");
}

std::string FormatAmong(const Arguments& arguments, std::string_view choices) {
  const std::vector<std::string_view> names = Split(choices, "|");
  const std::string extension = ExtensionOf(arguments.Get("output", ""));
  const auto named =
      std::ranges::find(names, std::string_view(extension).substr(extension.empty() ? 0 : 1));
  std::string format =
      arguments.Get("format", std::string(named != names.end() ? *named : names[0]));
  Setting{"format", OneOf{choices}}.Check(format);
  return format;
}

}  // namespace arcwise
