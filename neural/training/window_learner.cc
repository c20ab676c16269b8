#include "neural/training/window_learner.h"

#include "dependency/search/search.h"
#include "nn/layers/loss.h"

namespace arcwise::nn {

WindowLearner::WindowLearner(const ParserJob& job, const SearchSettings& settings,
                             const Window& window, WindowNet net)
    : job_(job),

      window_(window),
      net_(std::move(net)),
      system_(settings.system, job.scheme.single_root()) {}

double WindowLearner::Learn(std::span<const int> batch, float explore, Random& random) {
  batch_ = batch;
  explore_ = explore;
  random_ = &random;
  loss_ = 0;
  trees_.resize(batch.size());
  for (size_t i = 0; i < batch.size(); ++i) trees_[i].Reset(job_.sentences[batch[i]].length());
  oracles_.clear();
  for (const int index : batch) oracles_.emplace_back(job_.trees[index]);
  net_.Read(job_.sentences, batch, random);
  search_.Parse(system_, *this, trees_);
  net_.Finish();
  return loss_;
}

void WindowLearner::Score(const TransitionSystem& system, std::span<const State> states,
                          std::span<MoveScores> scores) {
  const Floats all_outputs = net_.Forward(system, states, *random_);
  for (int i = 0; i < all_outputs.rows; ++i) {
    const std::span<float> outputs = all_outputs[i];
    const Moves& legal = system.Legal(states[i]);
    for (const Move move : {kShift, kLeftArc, kRightArc}) {
      if (std::ranges::find(legal, move) != legal.end()) continue;
      window_.ForEachOutput(move, [&](int output) { outputs[output] = kImpossible; });
    }
    ListRightOutputs(states[i], legal);
    scores[i] = Steer(outputs);
    loss_ += SoftmaxLoss(outputs, right_);
    if (!gives_labels()) LearnHint(states[i], net_.label_hints()[i]);
  }
  net_.Backward(all_outputs);
}

// An arc that costs nothing although it is wrong may have any label.
void WindowLearner::ListRightOutputs(const State& state, const Moves& legal) {
  const int sentence = batch_[state.sentence];
  const Oracle& oracle = oracles_[state.sentence];
  const std::array<int, kMoveCount> costs = oracle.Costs(system_, state);
  right_.clear();
  for (const Move move : legal) {
    if (costs[move] > 0) continue;
    const auto [head, dependent] = system_.ArcOf(state, move);
    const int label = move == kShift ? kNoLabel : job_.trees[sentence].labels[dependent];
    if (label != kNoLabel && gives_labels() && oracle.heads()[dependent] == head) {
      right_.push_back(Window::Output(move, label));
    } else {
      window_.ForEachOutput(move, [&](int output) { right_.push_back(output); });
    }
  }
}

// Only where an arc is right, so that the words that decide the label are in the window.
void WindowLearner::LearnHint(const State& state, std::span<float> scores) {
  if (right_.back() == Window::Output(kShift, 0)) {
    std::ranges::fill(scores, 0.0F);
    return;
  }
  const int dependent = system_.ArcOf(state, Window::MoveOf(right_.back())).dependent;
  loss_ += SoftmaxLoss(scores, job_.trees[batch_[state.sentence]].labels[dependent]);
}

// Scores that make the search take the net's favourite among the right outputs, or among all.
MoveScores WindowLearner::Steer(std::span<const float> outputs) {
  const int output = random_->Chance(explore_)
                         ? static_cast<int>(std::ranges::max_element(outputs) - outputs.begin())
                         : std::ranges::max(right_, {}, [&](int i) { return outputs[i]; });
  const Move move = Window::MoveOf(output);
  MoveScores scores;
  scores.scores[move] = 1;
  if (gives_labels()) scores.labels[move] = static_cast<int16_t>(Window::LabelOf(output));
  return scores;
}

}  // namespace arcwise::nn
