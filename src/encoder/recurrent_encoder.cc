#include "encoder/recurrent_encoder.h"

#include <numeric>
#include <ranges>
#include <utility>

#include "base/hash.h"
#include "encoder/vectors.h"
#include "nn/kernels/elementwise.h"

namespace arcwise::nn {

RecurrentEncoder::Input::Input(Lexicon::Kind kind, const Archive& archive,
                               const EncoderSettings& settings)
    : lexicon(kind, settings, archive), embedding(EmbeddingOf(archive, lexicon)) {}

void RecurrentEncoder::Input::Embed(Workspace& workspace, Floats vectors) const {
  workspace.bags.Clear();
  for (const Word* word : workspace.distinct)
    workspace.bags.Add(lexicon.Rows(*word, workspace.rows));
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

  FindDistinctWords(sentences, workspace);
  const Floats input = workspace.below.Resize(static_cast<int>(workspace.distinct.size()), inputs_);
  words_.Embed(workspace, input.Columns(0, words_.size()));
  if (tags_) tags_->Embed(workspace, input.Columns(words_.size(), tags_->size()));
  for (const auto& layer : layers_) {
    workspace.input.Set(workspace.below.view());
    workspace.above.Resize(words, size());
    for (const Direction direction : kDirections | std::views::take(directions_))
      Run(layer.passes[direction], direction, workspace);
    if (layer.is_residual) AddTo(workspace.below.view(), workspace.above.view());
    std::swap(workspace.below, workspace.above);
    std::ranges::iota(workspace.row_of_word, 0);
  }
  if (layers_.empty())
    return workspace.input.Set(Gather(input, workspace.row_of_word, workspace.above));
  return workspace.input.Set(workspace.below.view());
}

// Half of the words of a batch repeat others, and until the first recurrent step they are alike.
void RecurrentEncoder::FindDistinctWords(std::span<const Sentence* const> sentences,
                                         Workspace& workspace) const {
  workspace.row_of_identity.clear();
  workspace.distinct.clear();
  workspace.row_of_word.clear();
  for (const Sentence* sentence : sentences) {
    for (const Word& word : sentence->words) {
      const uint64_t identity =
          Combine(words_.lexicon.Identity(word), tags_ ? tags_->lexicon.Identity(word) : 0);
      const auto [entry, is_new] =
          workspace.row_of_identity.try_emplace(identity, workspace.distinct.size());
      if (is_new) workspace.distinct.push_back(&word);
      workspace.row_of_word.push_back(entry->second);
    }
  }
}

void RecurrentEncoder::Run(const Pass& pass, Direction direction, Workspace& workspace) const {
  const Packing& packing = workspace.packing;
  const Floats above = workspace.above.view().Columns(direction * width_, width_);
  const Floats outputs = workspace.output.Reset(packing.steps().front().count, width_);
  const Floats memories = workspace.memory.Reset(outputs.rows, width_);
  const Floats all_gates = pass.from_input.Apply(workspace.input, workspace.all_gates);
  for (const auto [first, count] : packing.steps()) {
    const std::span<const int> rows = packing.order(direction).subspan(first, count);
    const Floats output = outputs.Rows(0, count);
    const Floats gates = workspace.gates.Resize(count, all_gates.columns);
    for (int i = 0; i < count; ++i)
      std::ranges::copy(all_gates[workspace.row_of_word[rows[i]]], gates[i].begin());
    const CellStep step = {.gates = gates,
                           .recurrent = pass.from_output.Apply(output, workspace.recurrent),
                           .memory = memories.Rows(0, count)};
    StepCells(cell_, step, output);
    Scatter(output, rows, above);
  }
}

}  // namespace arcwise::nn
