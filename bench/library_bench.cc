// The C++ side of bench/library.
//   pipe FILE        streams the lines of a file through a Pipe, each as a text
//   call SENTENCE    prints the median microseconds of the stages alone, and of Model::Parse

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "api/annotator.h"
#include "arcwise/pipe.h"
#include "base/stopwatch.h"

namespace arcwise {
namespace {

void PipeLines(const v1::Model& model, const std::string& path) {
  v1::Pipe pipe(model);
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (!line.empty()) pipe.Push(std::move(line));
    while (pipe.full()) pipe.Pop();
  }
  while (!pipe.empty()) pipe.Pop();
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
  if (argc != 3) return EXIT_FAILURE;
  const auto job = std::string_view(argv[1]) == "pipe" ? arcwise::PipeLines : arcwise::TimeCalls;
  job(arcwise::v1::Model::Load(), argv[2]);
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return EXIT_FAILURE;
}
