#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <ranges>

#include "base/error.h"
#include "base/stopwatch.h"
#include "brackets/any_format.h"
#include "brackets/writer.h"
#include "cli/common.h"
#include "conll/writer.h"
#include "engine/families.h"
#include "engine/source_parts.h"
#include "engine/sources.h"
#include "engine/stream.h"
#include "simd/targets.h"
#include "text/stages.h"

namespace arcwise {
namespace {

// What each thread takes at a time, as it was read: plain text, or else sentences.
using BenchParts = std::vector<InputPart>;

BenchParts ReadParts(const Inputs& inputs, const ParserModel& model, bool is_text,
                     const Listener& warn) {
  const Sources sources =
      Sources::Find(inputs, "", is_text ? Sources::Hint::kText : Sources::Hint::kTrees, warn);
  TableRemarks remarks;
  const auto read =
      sources.kind == Sources::Kind::kTrees
          ? TreePartsOf(sources, false)
          : TextPartsOf(sources, model.stages().tokenizer.tables(), TextOptions().mode, remarks);
  BenchParts parts;
  while (Stream::Group group = read()) parts.append_range(group() | std::views::as_rvalue);
  return parts;
}

constexpr int kTimedAlone = 2000;

double ResidentMegabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

double Quantile(std::vector<double> values, double share) {
  std::sort(values.begin(), values.end());
  return values[static_cast<size_t>(share * static_cast<double>(values.size() - 1))];
}

// The microseconds that each of the first sentences takes when it is parsed alone.
std::vector<double> Latencies(const ParserModel& model, const BenchParts& parts) {
  Annotator annotator(model);
  std::vector<double> latencies;
  for (auto part = parts.begin(); part != parts.end() && latencies.size() < kTimedAlone; ++part) {
    const std::optional<Chunk>& chunk = part->chunk;
    for (Sentence& sentence :
         SentencesOf(chunk ? annotator.Tokenize(*chunk, {})->ToBlock(1) : part->block)) {
      const Stopwatch stopwatch;
      annotator.Parse({&sentence, 1});
      if (!sentence.words.empty()) latencies.push_back(1e6 * stopwatch.Seconds());
    }
  }
  return latencies;
}

struct Timing {
  int64_t words;
  int64_t examples;
  std::vector<double> seconds;    // Of each run.
  std::vector<double> latencies;  // In microseconds.
};

// From examples in memory to their answers.
Timing TimeTask(const Task& task, const Model& model, Examples examples, int repeats) {
  Timing timing = {examples.words(), examples.size(), {}, {}};
  for (int i = 0; i < repeats; ++i) {
    const Stopwatch stopwatch;
    task.Predict(model, examples);
    timing.seconds.push_back(stopwatch.Seconds());
  }
  for (int i = 0; i < std::min(examples.size(), kTimedAlone); ++i) {
    Examples one = examples.Select(std::array{i});
    const Stopwatch stopwatch;
    task.Predict(model, one);
    timing.latencies.push_back(1e6 * stopwatch.Seconds());
  }
  return timing;
}

Timing TimeParser(const ParserModel& model, const BenchParts& parts, int repeats) {
  std::atomic<int64_t> words;
  std::atomic<int64_t> sentences;
  const auto render = [&](const InputPart& part) -> Stream::Delivery {
    std::string text;
    model.scheme().has_phrases() ? WriteBrackets(part.sentences, text)
                                 : WriteSentences(part.sentences, text);
    words += std::ranges::fold_left(part.sentences | std::views::transform(&Sentence::length), 0,
                                    std::plus());
    sentences += std::ranges::count_if(part.sentences, &Sentence::length);
    return [] {};
  };
  AnnotatorPool annotators(model);
  std::vector<double> times;
  for (int i = 0; i < repeats; ++i) {
    size_t next = 0;
    words = sentences = 0;
    const auto read = [&] {
      if (next == parts.size()) return Stream::Group();
      const InputPart& part = parts[next++];
      return GroupOf({.chunk = part.chunk, .block = part.block});
    };
    const Stopwatch stopwatch;
    ParseStream(annotators, {read, render});
    times.push_back(stopwatch.Seconds());
  }

  return {words, sentences, times, Latencies(model, parts)};
}

void RunBench(const Arguments& arguments) {
  arguments.Require("model");
  const int repeats = arguments.Int("repeats", 3, 1, 1000);
  UseSimdTarget(arguments.Get("simd", ""));
  const Inputs inputs = InputsOf(arguments, arguments.operands());
  inputs.Check();

  // All stay loaded, so that none can take over memory that another has freed.
  struct Loaded {
    std::string path;
    Model model;
    double seconds;
    double megabytes;
  };
  std::vector<Loaded> models;
  for (const std::string& path : arguments.All("model")) {
    const double before = ResidentMegabytes();
    const Stopwatch stopwatch;
    models.push_back({path, ModelNamed(path), stopwatch.Seconds(), ResidentMegabytes() - before});
  }
  const bool parses = ParserModel::Fits(models[0].model);
  const Task& task = TaskOf(models[0].model);
  const Examples examples = parses ? Examples() : ReadTestExamples(task, arguments, inputs.paths);
  Console console(arguments);
  const BenchParts parts = parses ? ReadParts(inputs, ParserModel(models[0].model),
                                              arguments.Has("text"), console.Monitor().warn)
                                  : BenchParts();

  Table table;
  table.notes = {
      {"throughput", Concat("text in memory to ", parses ? "text" : "labels",
                            " in memory, median of ", repeats, " runs")},
      {"threads", arguments.Get("threads", "all cores")},
      {"latency", Concat("of one ", parses ? "sentence" : "text", " alone, on one thread")},
      {"simd", SimdTargets().front()}};
  table.columns = {{"model", "Model"},
                   {"parser", parses ? "Parser" : "Classifier"},
                   {"words_per_second", "Words/s"},
                   parses ? Table::Column{"sentences_per_second", "Sentences/s"}
                          : Table::Column{"texts_per_second", "Texts/s"},
                   {"median_latency_microseconds", "Median us"},
                   {"p99_latency_microseconds", "99% us"},
                   {"load_milliseconds", "Load ms", 1},
                   {"memory_megabytes", "Memory MB", 1}};
  for (const auto& [path, model, seconds, megabytes] : models) {
    const Timing timing = parses ? TimeParser(ParserModel(model), parts, repeats)
                                 : TimeTask(task, model, examples, repeats);
    if (timing.examples == 0)
      Fail(Join(inputs.paths, ", "), ": found no ", task.facts().examples,
           ", expected some to time");
    const double run = Quantile(timing.seconds, 0.5);
    table.rows.push_back({path, model.spec().PresetName(), static_cast<double>(timing.words) / run,
                          static_cast<double>(timing.examples) / run,
                          Quantile(timing.latencies, 0.5), Quantile(timing.latencies, 0.99),
                          1e3 * seconds, megabytes});
  }
  Print(table, arguments);
}

}  // namespace

Command BenchCommand() {
  return {"bench",
          "[INPUT]... -m MODEL...",
          0,
          Command::kAny,
          "Measure the throughput, latency, load time and memory of models",
          "arcwise bench test.conllu -m fast.model -m accurate.model --threads 1",
          {{"Options",
            {{"model,m", "MODEL", "a model to measure; repeat it for each", true},
             {"text", "", "the input is plain text, and the time includes tokenising and tagging"},
             {"repeats", "N", "runs over the input (default: 3)"},
             {"simd", "NAME", "instruction set, such as AVX2 (default: the best here)"},
             TableOptions().options.front(),
             JsonOption()}},
           GeneralOptions()},
          RunBench};
}

}  // namespace arcwise
