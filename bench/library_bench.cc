// The C++ side of bench/library and bench/paths. KIND is text or conllu, and times are in seconds.
//   pipe MODEL KIND FILE THREADS   streams a file's paragraphs through a Pipe, and prints the time
//   call MODEL KIND FILE           prints the median time to parse or classify a short file
//   labels MODEL FILE              prints the time to classify its lines, on one thread
//   core MODEL FILE                as call, for the stages behind Model::Parse, on text
//   stages MODEL KIND FILE OUTPUT  prints the time of the serial reading, of the writing and of all
//   copy FILE OUTPUT               does all that parsing a file does, except parse
//   train FILE MODEL
//   eval GOLD SYSTEM
//   search PATTERN FILE
//   count GRAMMAR FILE             prints the number of parses of each line

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <print>
#include <ranges>

#include "absl/cleanup/cleanup.h"
#include "arcwise/classifier.h"
#include "arcwise/evaluate.h"
#include "arcwise/grammar.h"
#include "arcwise/pipe.h"
#include "arcwise/search.h"
#include "arcwise/train.h"
#include "base/error.h"
#include "base/stopwatch.h"
#include "base/threads.h"
#include "conll/block_reader.h"
#include "conll/writer.h"
#include "dependency/annotator.h"
#include "engine/families.h"
#include "engine/stream.h"
#include "io/input_file.h"
#include "io/output_file.h"
#include "io/text_input.h"
#include "text/stages.h"
#include "text/tokenizing/chunk_reader.h"

namespace arcwise {
namespace {

v1::Input InputOf(std::string_view kind, const std::string& text) {
  return kind == "conllu" ? v1::Input(v1::Conllu{text}) : v1::Input(text);
}

ParserModel CoreOf(const v1::Model& model) {
  return ParserModel(LoadModel(Archive::FromBytes(std::string(model.bytes()), "model")));
}

void TimePipe(const v1::Model& model, std::string_view kind, const std::string& path, int threads) {
  const Stopwatch stopwatch;
  v1::Pipe pipe(model, {.threads = threads});
  std::ifstream file(path);
  std::string text;
  for (std::string line; std::getline(file, line);) {
    text.append(line).push_back('\n');
    if (!line.empty()) continue;
    pipe.Push(InputOf(kind, text));
    text.clear();
    while (pipe.full()) pipe.Pop();
  }
  while (!pipe.empty()) pipe.Pop();
  std::println("{}", stopwatch.Seconds());
}

void TimeCalls(const std::function<void()>& call) {
  std::vector<double> seconds;
  for (const Stopwatch all; seconds.size() < 2000 && all.Seconds() < 1;) {
    const Stopwatch stopwatch;
    call();
    seconds.push_back(stopwatch.Seconds());
  }
  std::ranges::sort(seconds);
  std::println("{}", seconds[seconds.size() / 2]);
}

void TimeLabels(const v1::Classifier& classifier, std::string_view text) {
  const auto lines = Split(text, "\n") | std::ranges::to<std::vector<std::string>>();
  const Stopwatch stopwatch;
  classifier.Classify(lines, {.threads = 1});
  std::println("{}", stopwatch.Seconds());
}

// Adds the time of each call of `function` to `seconds`.
template <typename Function>
auto Timed(double& seconds, const Function& function) {
  return [&seconds, function](auto... arguments) {
    const Stopwatch stopwatch;
    const absl::Cleanup add = [&] { seconds += stopwatch.Seconds(); };
    return function(arguments...);
  };
}

void TimeStages(const ParserModel& model, std::string_view kind, const Inputs& inputs,
                const std::string& output) {
  double reading = 0;
  double writing = 0;
  OutputFile file(output);
  std::optional<ChunkReader> chunks;
  if (kind == "text") chunks.emplace(inputs, model.stages().tokenizer.tables(), TextMode::kRaw);
  BlockReader blocks(inputs);
  const auto read = [&] {
    InputPart part =
        chunks ? InputPart{.chunk = chunks->Next()} : InputPart{.block = blocks.Next()};
    return part.chunk || part.block ? GroupOf(std::move(part)) : nullptr;
  };
  const auto render = [&](const InputPart& part) -> Stream::Delivery {
    std::string text;
    WriteSentences(part.sentences, text);
    Timed(writing, [&] { file.Write(text); })();
    return [] {};
  };
  AnnotatorPool annotators(model);
  const Stopwatch stopwatch;
  ParseStream(annotators, {.read = Timed(reading, read), .render = render, .threads = 1});
  std::println("{} {} {}", reading, writing, stopwatch.Seconds());
}

void CopySentences(const std::string& input, const std::string& output) {
  BlockReader reader({{input}});
  OutputFile file(output);
  std::string text;
  while (const auto block = reader.Next()) {
    text.clear();
    WriteSentences(ReadSentences(block), text);
    file.Write(text);
  }
  file.Commit();
}

void CountParses(const v1::Grammar& grammar, std::string_view text) {
  for (const std::string_view line : Split(text, "\n"))
    std::println(
        "{}",
        grammar.Parse(Split(line, " ") | std::ranges::to<std::vector<std::string>>()).Count());
}

void CountMatches(const v1::Pattern& pattern, const std::string& path) {
  std::println("{}", pattern.SearchFiles({path}, {.parsing = {.threads = 1}}).size());
}

void Run(const std::string& job, const std::vector<std::string>& words) {
  if (job == "count") return CountParses(v1::Grammar::Load(words.at(0)), ReadTextFile(words.at(1)));
  if (job == "search") return CountMatches(v1::Pattern(words.at(0)), words.at(1));
  if (job == "copy") return CopySentences(words.at(0), words.at(1));
  if (job == "train") return static_cast<void>(v1::Train({words.at(0)}, {.output = words.at(1)}));
  if (job == "eval") return static_cast<void>(v1::Evaluate(words.at(0), words.at(1)));

  const v1::Model model = v1::Model::Load(words.at(0));
  if (job == "pipe") return TimePipe(model, words.at(1), words.at(2), std::stoi(words.at(3)));
  if (job == "labels") return TimeLabels(v1::Classifier(model), ReadWholeFile(words.at(1)));
  if (job == "stages") return TimeStages(CoreOf(model), words.at(1), {{words.at(2)}}, words.at(3));

  const std::string text = ReadTextFile(words.back());

  if (job == "call" && model.is_classifier())
    return TimeCalls([&, classifier = v1::Classifier(model)] { classifier.Classify(text); });
  if (job == "call") return TimeCalls([&] { model.Parse(InputOf(words.at(1), text)); });
  if (job != "core") FailUsage("unknown job ", job);
  Annotator annotator(CoreOf(model));
  TimeCalls([&] {
    std::vector<Sentence> sentences = annotator.Tokenize(text);
    annotator.Parse(sentences);
  });
}

}  // namespace
}  // namespace arcwise

int main(int argc, char** argv) try {
  if (argc < 2) return EXIT_FAILURE;
  arcwise::Run(argv[1], {argv + 2, argv + argc});
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return EXIT_FAILURE;
}
