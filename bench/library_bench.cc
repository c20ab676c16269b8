// The C++ side of bench/library and bench/paths.
//   pipe MODEL FILE      streams the paragraphs of a file through a Pipe, each as a text
//   text MODEL FILE      the same on one thread, and prints the seconds that it took
//   conllu MODEL FILE    the same for sentences of CoNLL-U
//   call MODEL SENTENCE  prints the median microseconds of the stages alone, and of Model::Parse
//   copy INPUT OUTPUT    runs only the stages of parsing that are serial

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "api/annotator.h"
#include "arcwise/pipe.h"
#include "base/stopwatch.h"
#include "conll/block_reader.h"
#include "io/output_file.h"

namespace arcwise {
namespace {

double PipeParagraphs(const v1::Model& model, const std::string& path, bool is_conllu,
                      int threads) {
  const Stopwatch stopwatch;
  v1::Pipe pipe(model, {.threads = threads});
  std::ifstream file(path);
  std::string text;
  for (std::string line; std::getline(file, line);) {
    text.append(line).push_back('\n');
    if (!line.empty()) continue;
    pipe.Push(is_conllu ? v1::Input(v1::Conllu{text}) : v1::Input(text));
    text.clear();
    while (pipe.full()) pipe.Pop();
  }
  while (!pipe.empty()) pipe.Pop();
  return stopwatch.Seconds();
}

void CopyBlocks(const std::string& input, const std::string& output) {
  BlockReader reader({{input}});
  OutputFile file(output);
  while (const auto block = reader.Next()) file.Write(block->text);
  file.Commit();
}

double MedianMicroseconds(const std::function<void()>& call) {
  std::vector<double> seconds(20000);
  for (double& one : seconds) {
    const Stopwatch stopwatch;
    call();
    one = stopwatch.Seconds();
  }
  std::ranges::sort(seconds);
  return 1e6 * seconds[seconds.size() / 2];
}

void TimeCalls(const v1::Model& model, const std::string& text) {
  Annotator annotator(Model(Archive(std::string(model.bytes()), "english")));
  const double stages = MedianMicroseconds([&] {
    std::vector<Sentence> sentences = annotator.Tokenize(text);
    annotator.Parse(sentences);
  });
  std::cout << stages << " " << MedianMicroseconds([&] { model.Parse(text); }) << "\n";
}

}  // namespace
}  // namespace arcwise

int main(int argc, char** argv) try {
  if (argc != 4) return EXIT_FAILURE;
  const std::string_view job = argv[1];
  if (job == "copy") {
    arcwise::CopyBlocks(argv[2], argv[3]);
  } else if (const auto model = arcwise::v1::Model::Load(argv[2]); job == "call") {
    arcwise::TimeCalls(model, argv[3]);
  } else {
    std::cout << arcwise::PipeParagraphs(model, argv[3], job == "conllu", job == "pipe" ? 0 : 1)
              << "\n";
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return EXIT_FAILURE;
}
