#include "neural/training/window_net.h"

#include <ranges>
#include <utility>

namespace arcwise::nn {
namespace {

Parameter& TableOf(Parameters& parameters, const WindowSettings& settings, const Channel& channel,
                   const InputTable* input) {
  if (input != nullptr) return input->table();
  return parameters.Get(Concat(channel.name, "/embedding"), channel.fixed_slots, settings.tag_size,
                        settings.spread);
}

Nonlinearity NonlinearityOf(const WindowSettings& settings) {
  return {settings.activation, settings.dropout};
}

}  // namespace

WindowNet::ChannelLayers::ChannelLayers(Parameters& parameters, const WindowSettings& settings,
                                        const Channel& channel, const InputTable* table, int inputs)
    : fixed_slots(channel.fixed_slots),
      input(table),
      embedding(TableOf(parameters, settings, channel, table)),
      dropout(settings.input_dropout),
      projection(parameters, std::string(channel.name), embedding.size(),
                 channel.width() * settings.hidden, Bias::kNone, inputs * embedding.size()) {}

void WindowNet::ChannelLayers::AddSlot(std::span<const int> bag) {
  const uint64_t hash = Hash({reinterpret_cast<const char*>(bag.data()), bag.size_bytes()});
  const auto [entry, is_new] = bag_of_hash.try_emplace(hash, bags.size());
  if (is_new) bags.Add(bag);
  bag_of_slot.push_back(entry->second);
}

WindowNet::WindowNet(Parameters& parameters, const WindowSettings& settings, const Window& window,
                     const InputTable& words, const InputTable& tags, int labels)
    : window_(window),
      hidden_(settings.hidden),
      bare_(settings.bare),
      biases_(parameters, "biases", hidden_),
      first_(NonlinearityOf(settings)),
      further_kind_(settings.activation, settings.layers, parameters.start()),
      output_(Dense::Classifier(parameters, "output", hidden_, window.outputs())) {
  for (const Channel& channel : window.channels()) {
    const InputTable* table = channel.source == Channel::Source::kWords ? &words : &tags;
    channels_.emplace_back(parameters, settings, channel, channel.fixed_slots > 0 ? nullptr : table,
                           window.size());
  }

  // Parsing never reads this layer. A model keeps it for training to go on from.
  if (!window.gives_labels())
    to_hints_.emplace(Dense::Classifier(parameters, "hints", hidden_, labels));
  for (int layer = 1; layer < settings.layers; ++layer) {
    further_.push_back({Dense(parameters, further_kind_.Name(layer), hidden_, hidden_),
                        Nonlinearity(further_kind_.activation, settings.dropout)});
  }
}

void WindowNet::Read(std::span<const Sentence> sentences, std::span<const int> batch,
                     Random& random) {
  first_slots_.assign(1, 0);
  for (const int i : batch) {
    first_slots_.push_back(first_slots_.back() + Window::kSlotsBeforeWords + sentences[i].length());
  }
  for (ChannelLayers& layers : channels_) {
    layers.bags.Clear();
    layers.bag_of_slot.clear();
    layers.bag_of_hash.clear();
    for (int slot = 0; slot < layers.fixed_slots; ++slot) layers.AddSlot({&slot, 1});
    if (layers.input != nullptr) {
      for (const int i : batch) AddSlots(sentences[i], layers, random);
    }
    const Floats vectors = layers.dropout.Forward(layers.embedding.Forward(layers.bags), random);
    layers.products = layers.projection.Forward(vectors);
    layers.d_products.Reset(layers.products.rows, layers.products.columns);
  }
}

void WindowNet::AddSlots(const Sentence& sentence, ChannelLayers& layers, Random& random) {
  layers.AddSlot({&Lexicon::kAbsentRow, 1});
  layers.AddSlot({&Lexicon::kRootRow, 1});
  const HiddenColumns hidden = HiddenColumns::Draw(bare_, random);
  for (const Word& word : sentence.words) {
    layers.AddSlot(layers.input->DrawRows(hidden.Hide(word), random, rows_));
  }
}

template <typename Visit>
void WindowNet::ForEachInput(int row, const Visit& visit) {
  auto slot = slots_[row].begin();
  for (ChannelLayers& layers : channels_) {
    for (int column = 0; column < layers.products.columns; column += hidden_) {
      visit(layers, layers.bag_of_slot[*slot++], column);
    }
  }
}

Floats WindowNet::Forward(const TransitionSystem& system, std::span<const State> states,
                          Random& random) {
  slots_.Resize(static_cast<int>(states.size()), window_.size());
  sums_.Reset(slots_.rows(), hidden_);
  for (int i = 0; i < slots_.rows(); ++i) {
    window_.Read(system, states[i], first_slots_[states[i].sentence], slots_[i]);
    ForEachInput(i, [&](const ChannelLayers& layers, int bag, int column) {
      AddTo(layers.products[bag].subspan(column, hidden_), sums_[i]);
    });
  }
  biases_.Forward(sums_.view());
  Floats values = first_.Forward(sums_.view(), random);
  for (HiddenLayer& layer : further_) {
    const Floats input = std::exchange(values, layer.Forward(values, random));
    further_kind_.TakeShare(values);
    if (further_kind_.are_residual) AddTo(input, values);
  }
  if (to_hints_) hints_ = to_hints_->Forward(values);
  return output_.Forward(values);
}

void WindowNet::Backward(ConstFloats d_outputs) {
  Floats gradient = output_.Backward(d_outputs);
  if (to_hints_) AddTo(to_hints_->Backward(hints_), gradient);
  for (HiddenLayer& layer : further_ | std::views::reverse) {
    Copy(gradient, passed_by_.Resize(gradient.rows, gradient.columns));
    further_kind_.TakeShare(gradient);
    gradient = layer.Backward(gradient);
    if (further_kind_.are_residual) AddTo(passed_by_.view(), gradient);
  }
  biases_.Backward(first_.Backward(gradient));
  for (int i = 0; i < gradient.rows; ++i) {
    ForEachInput(i, [&](ChannelLayers& layers, int bag, int column) {
      AddTo(gradient[i], layers.d_products[bag].subspan(column, hidden_));
    });
  }
}

void WindowNet::Finish() {
  for (ChannelLayers& layers : channels_) {
    const Floats d_vectors = layers.projection.Backward(layers.d_products.view());
    layers.embedding.Backward(layers.dropout.Backward(d_vectors));
  }
}

}  // namespace arcwise::nn
