#include "encoder/pretrained/importing.h"

#include <algorithm>
#include <functional>

#include "base/error.h"
#include "base/unicode.h"
#include "encoder/hub/folder.h"
#include "encoder/hub/json_file.h"
#include "encoder/hub/safetensors.h"
#include "encoder/hub/tokenizer_files.h"
#include "encoder/pretrained/transformer.h"
#include "nn/kernels/elementwise.h"

namespace arcwise::nn {
namespace {

// What config.json says.
struct Config {
  TransformerShape shape;
  int subwords;
  int positions;
  int first_position;
  int segments;
};

Config ConfigOf(const nlohmann::json& json, const std::string& path) {
  const auto choice = [&](const char* key, const char* otherwise, std::string_view choices) {
    const std::string value = json.value(key, otherwise);
    if (std::ranges::contains(Split(choices, "|"), value)) return value;
    Fail(path, ": this architecture is not supported: found the ", key, " ", Quote(value),
         ", expected ", Join(Split(choices, "|"), " or "));
  };
  const auto size = [&](const char* key, int lowest, int highest) {
    const auto value = json.at(key).get<double>();
    if (lowest <= value && value <= highest) return static_cast<int>(value);
    Fail(path, ": found the ", key, " ", value, ", expected one from ", lowest, " to ", highest);
  };
  const bool is_bert = choice("model_type", "", "bert|roberta|xlm-roberta|camembert") == "bert";
  choice("hidden_act", "gelu", "gelu");
  choice("position_embedding_type", "absolute", "absolute");
  if (json.value("is_decoder", false)) Fail(path, ": found a decoder, expected an encoder");

  // RoBERTa counts positions from the one after the number of its padding.
  const int first = is_bert ? 0 : size("pad_token_id", 0, 1000) + 1;
  const int positions =
      size("max_position_embeddings", first + TransformerShape::kShortestWindow, 1 << 20);
  const TransformerShape shape = {
      .layers = size("num_hidden_layers", 1, TransformerShape::kMostLayers),
      .heads = size("num_attention_heads", 1, StoredMatrix::kMostColumns),
      .size = size("hidden_size", 2, StoredMatrix::kMostColumns),
      .inner_size = size("intermediate_size", 2, StoredMatrix::kMostColumns),
      .window = std::min(positions - first, TransformerShape::kLongestWindow),
      .epsilon = static_cast<float>(std::clamp(json.value("layer_norm_eps", 1e-12), 1e-12, 1.0))};
  if (shape.size % shape.heads != 0)
    Fail(path, ": found ", shape.heads, " attention heads, which cannot share ", shape.size,
         " units");
  return {shape, size("vocab_size", 1, 1 << 21), positions, first,
          size("type_vocab_size", 1, 1 << 10)};
}

Config ConfigIn(const HubFolder& folder) {
  const std::string path = folder.Require({"config.json"});
  return ReadJsonFile(path, std::bind_back(ConfigOf, path));
}

std::string WeightsIn(const HubFolder& folder) {
  if (!folder.Has("model.safetensors") && folder.Has("pytorch_model.bin")) {
    Fail(folder.path().native(),
         ": found pytorch_model.bin, a pickle, which could run code and is never loaded; expected "
         "model.safetensors, as save_pretrained() writes it");
  }
  return folder.Require({"model.safetensors"});
}

// Writes the tensors of one file under the names that Transformer reads.
class WeightCopier {
 public:
  WeightCopier(Safetensors& tensors, ArchiveWriter& writer, const TransformerShape& shape)
      : tensors_(tensors), writer_(writer), shape_(shape) {
    // A file with a head for some task has the encoder within.
    for (const char* prefix : {"bert.", "roberta."}) {
      if (tensors.Has(Concat(prefix, "embeddings.word_embeddings.weight"))) prefix_ = prefix;
    }
  }

  void CopyEmbeddings(const Config& config, bool quantize) {
    const auto table = [&](const char* name, int rows) {
      return Read(Concat("embeddings.", name, "_embeddings.weight"), rows, shape_.size);
    };
    StoredMatrix::Save(writer_, TransformerShape::kSubwordsKey, table("word", config.subwords),
                       quantize);

    // All text is of the first segment, whose vector can thus join those of the positions.
    Matrix positions(shape_.window, shape_.size);
    Copy(table("position", config.positions).view().Rows(config.first_position, shape_.window),
         positions.view());
    const Matrix segments = table("token_type", config.segments);
    for (int row = 0; row < positions.rows(); ++row) AddTo(segments[0], positions[row]);
    StoredMatrix::Save(writer_, TransformerShape::kPositionsKey, positions, false);
    CopyNorm("embeddings.", std::string(TransformerShape::kNormKey));
  }

  void CopyLayer(int layer, bool quantize) {
    const std::string from = Concat("encoder.layer.", layer, ".");
    const std::string to = TransformerShape::LayerKey(layer);
    const auto dense = [&](std::initializer_list<const char*> parts, const char* name, int inputs,
                           int outputs) {
      Matrix weights(static_cast<int>(parts.size()) * outputs, inputs);
      Matrix biases(weights.rows(), 1);
      for (int first = 0; const char* part : parts) {
        Copy(Read(Concat(from, part, ".weight"), outputs, inputs).view(),
             weights.view().Rows(first, outputs));
        Copy(Read(Concat(from, part, ".bias"), outputs, 1).view(),
             biases.view().Rows(first, outputs));
        first += outputs;
      }
      StoredMatrix::Save(writer_, Concat(to, name, "/weights"), weights, quantize);
      StoredMatrix::Save(writer_, Concat(to, name, "/biases"), biases, false);
    };
    dense({"attention.self.query", "attention.self.key", "attention.self.value"}, "to-attention",
          shape_.size, shape_.size);
    dense({"attention.output.dense"}, "from-attention", shape_.size, shape_.size);
    CopyNorm(from + "attention.output.", to + "attention-norm");
    dense({"intermediate.dense"}, "to-inner", shape_.size, shape_.inner_size);
    dense({"output.dense"}, "from-inner", shape_.inner_size, shape_.size);
    CopyNorm(from + "output.", to + "inner-norm");
  }

 private:
  Matrix Read(const std::string& name, int rows, int columns) {
    return tensors_.Read(prefix_ + name, rows, columns);
  }

  // The first BERT files have TensorFlow's names.
  void CopyNorm(const std::string& from, const std::string& to) {
    const bool is_old = tensors_.Has(Concat(prefix_, from, "LayerNorm.gamma"));
    const auto read = [&](const char* name) {
      return Read(Concat(from, "LayerNorm.", name), shape_.size, 1);
    };
    StoredMatrix::Save(writer_, to + "/gains", read(is_old ? "gamma" : "weight"), false);
    StoredMatrix::Save(writer_, to + "/biases", read(is_old ? "beta" : "bias"), false);
  }

  Safetensors& tensors_;
  ArchiveWriter& writer_;
  const TransformerShape& shape_;
  std::string prefix_;
};

}  // namespace

void CheckEncoder(const std::string& name) {
  const HubFolder folder(name);
  ConfigIn(folder);
  const Safetensors header(WeightsIn(folder));
  FindTokenizerFile(folder);
}

Archive ImportEncoder(const std::string& name, float frozen, bool quantize) {
  const HubFolder folder(name);
  const Config config = ConfigIn(folder);
  ArchiveWriter writer;
  config.shape.Save(writer);
  ImportTokenizer(folder, config.subwords, writer);
  Safetensors tensors(WeightsIn(folder));
  WeightCopier copier(tensors, writer, config.shape);
  copier.CopyEmbeddings(config, quantize);
  for (int layer = 0; layer < config.shape.layers; ++layer)
    copier.CopyLayer(layer, quantize && layer < config.shape.Lowest(frozen).layers);
  return std::move(writer).Finish(name);
}

}  // namespace arcwise::nn
