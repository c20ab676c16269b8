#include "encoder/recurrent_net.h"

#include <ranges>
#include <utility>

#include "encoder/recurrent_encoder.h"

namespace arcwise::nn {

Floats RecurrentNet::Input::Forward(std::span<const Word> words, Random& random) {
  bags.Clear();
  for (const Word& word : words) bags.Add(table.DrawRows(word, random, rows));
  return embedding.Forward(bags);
}

RecurrentNet::RecurrentNet(Parameters& parameters, const EncoderSettings& settings,
                           const InputTable& words, const InputTable* tags)
    : size_(settings.directions() * settings.hidden),
      words_(words),
      inputs_(words_.embedding.size()),
      input_dropout_(settings.input_dropout) {
  if (tags != nullptr) inputs_ += tags_.emplace(*tags).embedding.size();
  const Cell cell = settings.cell;
  for (int layer = 0; layer < settings.layers; ++layer) {
    const EncoderLayerKind kind(layer, parameters.start());
    layers_.push_back(
        {Bidirectional(parameters, kind.name, cell, size(), settings.hidden, settings.directions()),
         Dropout(settings.dropout), kind.is_residual});
  }
}

Floats RecurrentNet::Forward(std::span<const Word> words, std::span<const int> lengths,
                             Random& random) {
  packing_.Arrange(lengths);
  const Floats forms = words_.Forward(words, random);
  Floats values = input_.Resize(forms.rows, inputs_);
  Copy(forms, values);
  if (tags_)
    Copy(tags_->Forward(words, random), values.Columns(forms.columns, inputs_ - forms.columns));
  input_dropout_.Forward(values, random);
  for (Layer& layer : layers_) {
    const Floats input = std::exchange(values, layer.recurrent.Forward(values, packing_));
    layer.dropout.Forward(values, random);
    if (layer.is_residual) AddTo(input, values);
  }
  return values;
}

void RecurrentNet::Backward(Floats d_output) {
  Floats gradient = d_output;
  for (Layer& layer : layers_ | std::views::reverse) {
    if (layer.is_residual) Copy(gradient, passed_by_.Resize(gradient.rows, gradient.columns));
    gradient = layer.recurrent.Backward(layer.dropout.Backward(gradient));
    if (layer.is_residual) AddTo(passed_by_.view(), gradient);
  }
  input_dropout_.Backward(gradient);
  words_.embedding.Backward(gradient.Columns(0, words_.embedding.size()));
  if (tags_)
    tags_->embedding.Backward(gradient.Columns(words_.embedding.size(), tags_->embedding.size()));
}

}  // namespace arcwise::nn
