// Shows what an encoder makes of sentences, so that it can be compared with Hugging Face's.
// Usage: encode subwords|floats|bytes ENCODER < SENTENCES
// A sentence is a line with tabs between its words. `subwords` prints a line of numbers for each.
// The others write each word's vector as raw floats, from exact or from quantised weights.

#include <iostream>
#include <string>
#include <vector>

#include "base/error.h"
#include "encoder/pretrained/importing.h"
#include "encoder/pretrained/pretrained.h"
#include "encoder/subwords/subwords.h"

namespace arcwise::nn {
namespace {

void PrintSubwords(const Archive& archive) {
  const std::unique_ptr<const Subwords> splitter = Subwords::Load(archive);
  for (std::string line; std::getline(std::cin, line);) {
    std::vector<int> subwords;
    for (const std::string_view word : Split(line, "\t")) splitter->Split(word, subwords);
    for (const int subword : subwords) std::cout << subword << ' ';
    std::cout << '\n';
  }
}

void WriteVectors(const Archive& archive) {
  const std::unique_ptr<const Encoder> encoder = LoadPretrainedEncoder(archive);
  const std::unique_ptr<Encoder::Worker> worker = encoder->NewWorker();
  for (std::string line; std::getline(std::cin, line);) {
    Sentence sentence;
    for (const std::string_view word : Split(line, "\t")) sentence.words.emplace_back(word);
    const ConstFloats vectors = worker->Encode(std::array{&sentence}).values();
    std::cout.write(reinterpret_cast<const char*>(vectors.data),
                    static_cast<std::streamsize>(vectors.rows * vectors[0].size_bytes()));
  }
}

}  // namespace
}  // namespace arcwise::nn

int main(int count, char** arguments) try {
  if (count != 3) return 2;
  const std::string_view mode = arguments[1];
  const arcwise::Archive archive = arcwise::nn::ImportEncoder(arguments[2], 1, mode == "bytes");
  mode == "subwords" ? arcwise::nn::PrintSubwords(archive) : arcwise::nn::WriteVectors(archive);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
