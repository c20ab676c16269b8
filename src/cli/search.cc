#include "arcwise/search.h"
#include "base/error.h"
#include "cli/common.h"
#include "cli/formats.h"

namespace arcwise {
namespace {

v1::MatchFormat MatchFormatOf(const Arguments& arguments) {
  if (arguments.Has("count") && (arguments.Has("format") || arguments.Has("frequencies")))
    FailUsage("--count prints one number; leave out --format and --frequencies");
  v1::MatchFormat format = {.show = arguments.All("show"),
                            .frequencies = arguments.Has("frequencies"),
                            .colour = ShowsColour(arguments)};
  constexpr std::string_view kFormats = "text|csv|conllu|brackets";
  const std::string name = FormatAmong(arguments, kFormats);
  const Setting setting = {"format", OneOf{kFormats}};
  SettingVisitor([&](const Setting&) -> std::string_view { return name; })(format.kind, setting);
  if (arguments.Has("count")) format.kind = v1::MatchFormat::Kind::kCount;
  return format;
}

void RunSearch(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  const v1::Pattern pattern(operands[0]);
  const v1::MatchFormat format = MatchFormatOf(arguments);
  Console console(arguments);
  const v1::SearchOptions options = {arguments.Find("model").transform([](const std::string& name) {
                                       return v1::Model::Load(name);
                                     }),
                                     ReadingOptionsOf(arguments, console),
                                     {.mode = TextModeOf(arguments)}};
  pattern.WriteMatches(PathsOf(InputsOf(arguments, {operands.begin() + 1, operands.end()}).paths),
                       arguments.Get("output", "-"), format, options);
}

}  // namespace

Command SearchCommand() {
  return {
      "search",
      "PATTERN [INPUT]...",
      1,
      Command::kAny,
      "Find a Semgrex or Tregex pattern in a treebank, or in texts as they are parsed",
      "arcwise search '{upos:VERB}=verb >nsubj {}=subject >obj {}=object' reviews.csv --format "
      "csv\n"
      "  arcwise search 'NP < (PP < (IN < of))' trees.mrg --count",
      {{"Options",
        {{"model,m", "MODEL",
          "the model to parse texts with (default: english, which is built in)"},
         {"output,o", "FILE", "where to write (default: standard output)"},
         {"format", "NAME",
          "text|csv|conllu|brackets: a line or a row for each match, or each tree that has one "
          "(default: as the output's name ends, or text)"},
         {"show", "[NAME=]WHAT",
          "word|lemma|phrase: what to give of all named nodes, or of one (default: word)", true},
         {"count", "", "print only the number of matches"},
         {"frequencies", "", "print how often the named nodes are each thing, the commonest first"},
         SkipInvalidOption()}},
       TextInputOptions(),
       GeneralOptions()},
      RunSearch};
}

}  // namespace arcwise
