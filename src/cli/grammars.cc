#include "cli/grammars.h"

#include <filesystem>
#include <limits>
#include <ranges>

#include "absl/strings/str_replace.h"
#include "arcwise/grammar.h"
#include "base/error.h"
#include "base/in_order.h"
#include "base/unicode.h"
#include "cli/common.h"
#include "cli/formats.h"
#include "cli/grammar_answer.h"
#include "io/line_reader.h"
#include "io/output_file.h"
#include "report/escape.h"
#include "report/json.h"

namespace arcwise {
namespace {

std::vector<std::string> WordsOf(std::string_view line) {
  const std::string spaced = absl::StrReplaceAll(ToAbsl(line), {{"\u00a0", " "}, {"\u3000", " "}});
  return Split(spaced, " \t\f\v") | std::ranges::to<std::vector<std::string>>();
}

// Puts the place of a line before any error in it.
template <typename Work>
void AtLine(const LineReader::Lines& line, Work work) try {
  work();
} catch (const Error& error) {
  if (error.kind() == Error::Kind::kUsage) throw;
  Fail(line.Place(), ": ", error.what());
}

v1::Grammar GrammarOf(const Arguments& arguments,
                      std::initializer_list<std::string> foreign_options) {
  for (const std::string& option : foreign_options) {
    if (arguments.Has(option))
      FailUsage(
          "--grammar takes a sentence a line, with spaces between its words, and no model; leave "
          "out --",
          option);
  }
  return v1::Grammar::Load(arguments.Require("grammar"), arguments.Get("encoding", ""));
}

GrammarAnswer::Wanted WantedOf(const Arguments& arguments) {
  const std::string format = FormatAmong(arguments, "brackets|jsonl");
  GrammarAnswer::Wanted wanted = {arguments.Has("count"), arguments.Has("probability"),
                                  format == "jsonl",
                                  arguments.Int("nbest", -1, 1, std::numeric_limits<int>::max())};
  if (!wanted.count && !wanted.probability) return wanted;
  if (arguments.Has("nbest"))
    FailUsage(
        "--count and --probability print no trees; leave out --nbest, or use --format jsonl alone "
        "for all three");
  wanted.trees = 0;
  return wanted;
}

}  // namespace

void ParseWithGrammar(const Arguments& arguments) {
  const GrammarAnswer::Wanted wanted = WantedOf(arguments);
  const v1::Grammar grammar = GrammarOf(
      arguments, {"model", "text", "lines", "offsets", "retag", "confidence", "skip-invalid"});
  const Inputs inputs = InputsOf(arguments, arguments.operands());
  CheckIsNotAnInput(arguments.Get("output", "-"),
                    Joined({inputs.paths, {arguments.Require("grammar")}}));
  LineReader lines(inputs);
  OutputFile output(arguments.Get("output", "-"));
  Console console(arguments);

  struct Job {
    LineReader::Lines line;
    std::optional<GrammarAnswer> answer = {};
  };
  const auto read = [&] {
    return lines.NextLine().transform([](LineReader::Lines line) { return Job{std::move(line)}; });
  };
  const auto work = [&](Job& job) {
    AtLine(job.line, [&] { job.answer.emplace(grammar, WordsOf(job.line.text), wanted); });
  };
  const auto finish = [&](Job& job) {
    if (!job.answer) return;
    if (!job.answer->problem().empty())
      console.Say(Concat(job.line.Place(), ": ", job.answer->problem()));
    job.answer->WriteTo(output);
  };
  OrderedStages<Job>::Run({read, [](Job&) {}, [](Job&) {}, work, finish}, CountThreads());
  output.Commit();
}

void TraceGrammar(const Arguments& arguments) {
  const v1::Grammar grammar =
      GrammarOf(arguments, {"model", "text", "oracle", "tagger", "system", "svg", "top"});
  const std::vector<std::string> chosen = arguments.All("sentence");
  std::vector<std::string> missing = chosen;
  LineReader lines(InputsOf(arguments, arguments.operands()));
  std::string_view separator;
  for (int64_t number = 1; const std::optional<LineReader::Lines> line = lines.NextLine();
       ++number) {
    const std::vector<std::string> words = WordsOf(line->text);
    if (chosen.empty() ? words.empty() : std::erase(missing, Concat(number)) == 0) continue;
    v1::Charts charts;
    AtLine(*line, [&] { charts = grammar.Trace(words); });
    if (arguments.Has("json")) {
      Json sets = Json::array();
      for (const std::vector<v1::Charts::Item>& items : charts.earley) {
        sets.push_back(Json::array());
        for (const auto& [rule, start, step] : items)
          sets.back().push_back({{"rule", rule}, {"start", start}, {"step", step}});
      }
      Print(Json{{"words", words}, {"cky", charts.cky}, {"earley", sets}}.dump() + "\n");
    } else {
      const v1::Forest forest = grammar.Parse(words);
      Print(Concat(separator, "Sentence ", number, ": ", Printable(Join(words, " ")), "\n\n",
                   charts.ToText(), "\n",
                   forest.problem().empty() ? "Parses: " + forest.Count() : forest.problem(),
                   "\n"));
    }
    separator = "\n";
  }
  if (!missing.empty()) FailUsage("--sentence: found no line ", missing[0], " in the input");
}

void DescribeGrammar(const Arguments& arguments) {
  const v1::Grammar grammar =
      v1::Grammar::Load(arguments.operands()[0], arguments.Get("encoding", ""));
  const v1::GrammarFacts facts = grammar.Describe();
  Table table;
  table.notes = {{"start", facts.start},
                 {"rules", Concat(facts.rules)},
                 {"nonterminals", Concat(facts.nonterminals)},
                 {"words", Concat(facts.words)},
                 {"probabilities", grammar.has_probabilities() ? "yes" : "no"}};
  for (const std::string& name : facts.undefined)
    table.rows.push_back({name, "undefined: it has no rule"});
  for (const std::string& name : facts.unreachable)
    table.rows.push_back({name, Concat("unreachable from ", facts.start)});
  for (const std::string& name : facts.unproductive)
    table.rows.push_back({name, "can never finish"});
  if (!table.rows.empty() || arguments.Has("json"))
    table.columns = {{"symbol", "Symbol"}, {"problem", "Problem"}};
  Print(table, arguments);
}

bool IsGrammarFile(const std::string& path, const std::string& encoding) {
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return false;
  TextInput input(path, encoding);
  const std::string_view start = input.Peek();
  return !start.contains('\0') && (start.contains("->") || start.contains("→"));
}

}  // namespace arcwise
