#include "encoder/recurrent_encoder.h"

#include <ranges>
#include <utility>

#include "nn/kernels/elementwise.h"

namespace arcwise::nn {

RecurrentEncoder::Input::Input(Lexicon::Kind kind, const Archive& archive,
                               const EncoderSettings& settings)
    : lexicon(kind, settings, archive),
      embedding(archive, Concat(lexicon.name(), "/embedding"), lexicon.size(), StoredMatrix::kAny) {
}

void RecurrentEncoder::Input::Embed(std::span<const Sentence* const> sentences,
                                    Workspace& workspace, Floats vectors) const {
  workspace.bags.Clear();
  for (const Sentence* sentence : sentences) {
    for (const Word& word : sentence->words) workspace.bags.Add(lexicon.Rows(word, workspace.rows));
  }
  embedding.SumBags(workspace.bags, 0, vectors);
}

RecurrentEncoder::RecurrentEncoder(const Archive& archive, const EncoderSettings& settings,
                                   Reads reads)
    : cell_(settings.cell),
      width_(settings.hidden),
      directions_(settings.directions()),
      words_(Lexicon::Kind::kWords, archive, settings),
      inputs_(words_.size()) {
  if (reads == Reads::kWordsAndTags)
    inputs_ += tags_.emplace(Lexicon::Kind::kTags, archive, settings).size();
  const int gates = GateCount(cell_) * width_;
  for (int layer = 0; layer < settings.layers; ++layer) {
    const int inputs = size();
    const EncoderLayerKind kind(layer, &archive);
    const auto pass = [&](std::string_view direction) {
      const std::string name = Concat(kind.name, "/", direction);
      return Pass{Linear(archive, name + "/input", inputs, gates),
                  Linear(archive, name + "/recurrent", width_, gates, Bias::kNone)};
    };
    layers_.push_back({{}, kind.is_residual});
    for (const char* direction : std::array{"forward", "backward"} | std::views::take(directions_))
      layers_.back().passes.push_back(pass(direction));
  }
}

Linear::Input& RecurrentEncoder::Encode(std::span<const Sentence* const> sentences,
                                        Workspace& workspace) const {
  workspace.lengths.clear();
  for (const Sentence* sentence : sentences) workspace.lengths.push_back(sentence->length());
  workspace.packing.Arrange(workspace.lengths);
  const int words = static_cast<int>(workspace.packing.order(kForward).size());

  const Floats input = workspace.below.Resize(words, inputs_);
  words_.Embed(sentences, workspace, input.Columns(0, words_.size()));
  if (tags_) tags_->Embed(sentences, workspace, input.Columns(words_.size(), tags_->size()));
  for (const auto& layer : layers_) {
    workspace.input.Set(workspace.below.view());
    workspace.above.Resize(words, size());
    for (const Direction direction : kDirections | std::views::take(directions_))
      Run(layer.passes[direction], direction, workspace);
    if (layer.is_residual) AddTo(workspace.below.view(), workspace.above.view());
    std::swap(workspace.below, workspace.above);
  }
  return workspace.input.Set(workspace.below.view());
}

void RecurrentEncoder::Run(const Pass& pass, Direction direction, Workspace& workspace) const {
  const Packing& packing = workspace.packing;
  const Floats above = workspace.above.view().Columns(direction * width_, width_);
  const Floats outputs = workspace.output.Reset(packing.steps().front().count, width_);
  const Floats memories = workspace.memory.Reset(outputs.rows, width_);
  for (const auto [first, count] : packing.steps()) {
    const std::span<const int> rows = packing.order(direction).subspan(first, count);
    const Floats output = outputs.Rows(0, count);
    const CellStep step = {.gates = pass.from_input.Apply(workspace.input, rows, workspace.gates),
                           .recurrent = pass.from_output.Apply(output, workspace.recurrent),
                           .memory = memories.Rows(0, count)};
    StepCells(cell_, step, output);
    Scatter(output, rows, above);
  }
}

}  // namespace arcwise::nn
