#include "cli/manual.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/strings.h"

namespace arcwise {
namespace {

constexpr std::string_view kManPageStart = R"(.TH ARCWISE 1 "" "Arcwise )" ARCWISE_VERSION R"("
.SH NAME
arcwise \- train, run, score and compare parsers and text classifiers
.SH SYNOPSIS
.B arcwise
.IR COMMAND " [" OPTION ]...
.br
.B arcwise
.BR \-\-help " | " \-\-version " | " \-\-man " | " "\-\-completion bash|zsh|fish"
.SH DESCRIPTION
Data goes to standard output, and progress to standard error.
No input file, or \-, means standard input.
)";

constexpr std::string_view kManPageEnd = R"(.SH EXIT STATUS
0 when done, 1 for bad input or a failure to read or write, 2 for bad usage.
.SH COPYRIGHT
The code is under the MIT licence.
The built-in models are under CC BY-SA 4.0.
The credit for their data is installed beside them, in share/arcwise.
)";

// Lines that roff shows as they stand, even if one starts with a full stop.
std::string Roff(std::string_view text) {
  return "\\&" + absl::StrReplaceAll(ToAbsl(text), {{"\\", "\\e"},
                                                    {"-", "\\-"},
                                                    {"'", "\\(aq"},
                                                    {"\n  ", "\n.br\n\\&"},
                                                    {"\n", "\n.br\n\\&"}});
}

std::string ManEntry(const Option& option) {
  const std::string letter = option.Letter().empty() ? "" : Concat("-", option.Letter(), ", ");
  return Concat(".TP\n\\fB", Roff(Concat(letter, "--", option.LongName())), "\\fR",
                option.value.empty() ? "" : Concat(" \\fI", Roff(option.value), "\\fR"), "\n",
                Roff(option.help), "\n");
}

}  // namespace

std::string ManPage(std::span<const Command> commands) {
  std::string page(kManPageStart);
  for (const Command& command : commands) {
    page += Concat(".SH ARCWISE ", absl::AsciiStrToUpper(ToAbsl(command.name)), "\n\\fBarcwise ",
                   command.name, "\\fR ", Roff(command.operands), " [OPTION]...\n.PP\n",
                   Roff(command.summary), ".\n.PP\n.EX\n", Roff(command.example), "\n.EE\n");
    for (const OptionGroup& group : command.groups) {
      page += Concat(".SS ", Roff(group.heading), "\n");
      for (const Option& option : group.options) page += ManEntry(option);
    }
  }
  return page.append(kManPageEnd);
}

}  // namespace arcwise
