// The input is config.json, tokenizer.json and model.safetensors, with form feeds between them.

#include <cmath>
#include <filesystem>
#include <fstream>

#include "absl/cleanup/cleanup.h"
#include "encoder/pretrained/importing.h"
#include "encoder/pretrained/pretrained.h"
#include "fuzz.h"

namespace arcwise {

void Fuzz(std::string_view bytes) {
  const auto folder = std::filesystem::temp_directory_path() / Concat("arcwise-fuzz-", getpid());
  create_directories(folder);
  std::ofstream(folder / "config.json") << TakeUntil(bytes, '\f');
  std::ofstream(folder / "tokenizer.json") << TakeUntil(bytes, '\f');
  std::ofstream(folder / "model.safetensors") << bytes;
  const absl::Cleanup remove = [&] { remove_all(folder); };

  const Archive archive = nn::ImportEncoder(folder, 1, bytes.size() % 2 == 0);
  Sentence sentence;
  for (const char* form : {"The", "ﬁancée's", "中文", "<s>", "\u00AD", "1 000"})
    sentence.words.emplace_back(form);
  const auto encoder = nn::LoadPretrainedEncoder(archive);
  const auto worker = encoder->NewWorker();
  const nn::ConstFloats vectors = worker->Encode(std::array{&sentence}).values();
  Expect(vectors.rows == sentence.length() && std::isfinite(vectors[0][0]));
}

}  // namespace arcwise
