#ifndef ARCWISE_NEURAL_TRAINING_WINDOW_NET_H_
#define ARCWISE_NEURAL_TRAINING_WINDOW_NET_H_

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "encoder/input_table.h"
#include "neural/input/further_layers.h"
#include "neural/input/window.h"
#include "nn/layers/feed_forward.h"

namespace arcwise::nn {

// The net of WindowModel, for one thread of training. It uses the same trick as parsing: each
// distinct word and tag of a batch is multiplied once for each position, and a state only adds up
// rows. So a pass is Read(), then Forward() and Backward() for any states, then Finish().
class WindowNet {
 public:
  WindowNet(Parameters& parameters, const WindowSettings& settings, const Window& window,
            const InputTable& words, const InputTable& tags, int labels);

  // Takes in the sentences at `batch`. State::sentence indexes `batch`.
  void Read(std::span<const Sentence> sentences, std::span<const int> batch, Random& random);

  Floats Forward(const TransitionSystem& system, std::span<const State> states, Random& random);
  void Backward(ConstFloats d_outputs);

  // A net that gives no labels is still asked for that of each arc in training, which makes its
  // hidden layer better. After Forward(), these are the scores; Backward() expects their gradient
  // here.
  Floats label_hints() const { return hints_; }

  // Takes the gradients on through the products and into the embeddings.
  void Finish();

 private:
  struct ChannelLayers {
    ChannelLayers(Parameters& parameters, const WindowSettings& settings, const Channel& channel,
                  const InputTable* table, int inputs);

    // Gives the next slot this bag, which earlier slots may share.
    void AddSlot(std::span<const int> bag);

    int fixed_slots;
    const InputTable* input;  // Null if the slots are fixed.
    Embedding embedding;
    Dropout dropout;
    Dense projection;

    Bags bags;
    std::vector<int> bag_of_slot;
    absl::flat_hash_map<uint64_t, int> bag_of_hash;
    Floats products;
    Matrix d_products;
  };

  void AddSlots(const Sentence& sentence, ChannelLayers& layers, Random& random);

  // Calls visit(layers, bag, first column) for each input of the state in `row`.
  template <typename Visit>
  void ForEachInput(int row, const Visit& visit);

  const Window& window_;
  int hidden_;
  float bare_;
  std::deque<ChannelLayers> channels_;
  Biases biases_;
  Nonlinearity first_;
  FurtherLayers further_kind_;
  std::vector<HiddenLayer> further_;
  Dense output_;
  std::optional<Dense> to_hints_;
  Floats hints_;

  std::vector<int> first_slots_;
  std::vector<int> rows_;
  Table<int> slots_;  // Of each state.
  Matrix sums_;
  Matrix passed_by_;  // The gradient that goes around a residual layer.
};

}  // namespace arcwise::nn

#endif  // ARCWISE_NEURAL_TRAINING_WINDOW_NET_H_
