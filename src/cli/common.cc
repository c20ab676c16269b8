#include "cli/common.h"

#include "base/error.h"
#include "io/output_file.h"
#include "public/narration.h"
#include "public/parts.h"

namespace arcwise {

OptionGroup GeneralOptions() {
  return {"General",
          {{"threads", "N", "threads to use (default: all cores)"},
           {"encoding", "NAME", "encoding of the input, such as windows-1252 (default: UTF-8)"},
           {"quiet,q", "", "print no progress"},
           {"help,h", "", "show this help"}}};
}

Option SkipInvalidOption() {
  return {"skip-invalid", "", "go on past an invalid sentence, and report it"};
}

Inputs InputsOf(const Arguments& arguments, std::vector<std::string> paths) {
  if (paths.empty()) paths.emplace_back("-");
  return {std::move(paths), arguments.Get("encoding", ""), arguments.Has("skip-invalid")};
}

std::vector<Sentence> ReadTrees(const Arguments& arguments, const std::vector<std::string>& paths,
                                Console& console) {
  if (paths.empty()) return {};
  return ReadTrees(InputsOf(arguments, paths), console.Monitor());
}

std::vector<Sentence> ReadTestSentences(const Arguments& arguments,
                                        const std::vector<std::string>& paths) {
  // Every test sentence must be answered, so none is ever skipped.
  SentenceReader reader({paths, InputsOf(arguments, paths).encoding});
  std::vector<Sentence> sentences;
  while (std::optional<Sentence> sentence = reader.Next())
    sentences.push_back(std::move(*sentence));
  if (sentences.empty()) Fail(Join(paths, ", "), ": found no sentences, expected some to parse");
  return sentences;
}

std::vector<std::filesystem::path> PathsOf(const std::vector<std::string>& names) {
  return {names.begin(), names.end()};
}

Model LoadModel(const std::string& name) { return v1::Model::Load(name).parts().model; }

Option JsonOption() { return {"json", "", "print JSON"}; }

void Print(const Table& table, const Arguments& arguments) {
  Print(arguments.Has("json") ? table.ToJson() : table.ToText());
}

void Print(std::string_view text) { OutputFile("-").Write(text); }

OptionGroup ScoringOptions() {
  return {"Scoring",
          {{"full-labels", "", "compare whole labels, with their subtypes after the colon"},
           {"no-punct", "form|tag",
            "leave out punctuation: by form, as CoNLL-X, or by gold tag, as Chen & Manning"}}};
}

Convention ConventionOf(const Arguments& arguments) {
  Convention convention = {.full_labels = arguments.Has("full-labels")};
  if (arguments.Has("no-punct")) {
    const std::string way = arguments.Require("no-punct");
    Setting{"no-punct", OneOf{"form|tag"}, {}, ""}.Check(way);
    convention.punctuation = way == "form" ? Convention::Punctuation::kSkippedByForm
                                           : Convention::Punctuation::kSkippedByTag;
  }
  return convention;
}

std::vector<std::string> Joined(std::initializer_list<std::vector<std::string>> lists) {
  std::vector<std::string> all;
  for (const std::vector<std::string>& list : lists)
    all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace arcwise
