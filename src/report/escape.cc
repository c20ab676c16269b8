#include "report/escape.h"

#include "absl/strings/str_replace.h"
#include "base/unicode.h"
#include "table/csv.h"

namespace arcwise {

std::string EscapeXml(std::string_view text) {
  return absl::StrReplaceAll(Printable(text),
                             {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

std::string EscapeLatex(std::string_view text) {
  // The default font encoding has no straight quote outside the typewriter face, "\&" parts the
  // words of tikz-dependency, and a bracket or a star after "\\" would be taken for its argument.
  return absl::StrReplaceAll(Printable(text), {{"\\", R"(\textbackslash{})"},
                                               {"{", R"(\{)"},
                                               {"}", R"(\})"},
                                               {"$", R"(\$)"},
                                               {"%", R"(\%)"},
                                               {"#", R"(\#)"},
                                               {"_", R"(\_)"},
                                               {"&", R"(\symbol{38})"},
                                               {"~", R"(\textasciitilde{})"},
                                               {"^", R"(\textasciicircum{})"},
                                               {"<", R"(\textless{})"},
                                               {">", R"(\textgreater{})"},
                                               {"|", R"(\textbar{})"},
                                               {"\"", R"(\texttt{\symbol{34}})"},
                                               {"`", R"(\textasciigrave{})"},
                                               {"[", "{[}"},
                                               {"]", "{]}"},
                                               {"*", "{*}"},
                                               {"--", "-{}-{}"}});
}

std::string EscapeMarkdown(std::string_view text) {
  constexpr std::string_view kMarkup = R"(\`*_[]<>|&~$)";
  std::string escaped;
  for (const char byte : Printable(text)) {
    if (kMarkup.find(byte) != std::string_view::npos) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

std::string EscapeCsv(std::string_view text) { return CsvCell(Printable(text)); }

}  // namespace arcwise
