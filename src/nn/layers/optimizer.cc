#include "nn/layers/optimizer.h"

#include <cmath>

#include "base/threads.h"
#include "nn/kernels/elementwise.h"
#include "nn/kernels/training_products.h"
#include "nn/layers/orthogonalize.h"

namespace arcwise::nn {
namespace {

// Warming up ends after so many steps or, on a tiny treebank, this share of the run.
constexpr double kWarmUpSteps = 100;
constexpr double kWarmUpShare = 0.1;

// The weights in one task: with their moments and gradients, they fit the second-level cache.
constexpr size_t kTaskSize = 8192;

struct Task {
  Parameter* parameter;
  size_t first;
};

Rule RuleOf(OptimizerKind kind) {
  if (kind == OptimizerKind::kSgd) return Rule::kSgd;
  return kind == OptimizerKind::kAdaGrad ? Rule::kAdaGrad : Rule::kAdam;
}

void DescendAt(Update update, std::span<const float> gradient, Parameter& parameter, size_t first) {
  update.rate *= parameter.rate_share;
  Descend(update, gradient, &parameter.values.values()[first], &parameter.means.values()[first],
          &parameter.squares.values()[first]);
}

// Moves some of every gradient into the first.
std::span<float> SumGradients(Parameter& parameter, size_t first, size_t count) {
  const auto part = [&](size_t i) { return parameter.gradients[i].values().subspan(first, count); };
  for (size_t i = 1; i < parameter.gradients.size(); ++i) {
    AddTo(part(i), part(0));
    std::ranges::fill(part(i), 0.0F);
  }
  return part(0);
}

void StepDense(const Update& update, Parameter& parameter, size_t first) {
  const size_t count = std::min(kTaskSize, parameter.values.size() - first);
  const std::span<float> gradient = SumGradients(parameter, first, count);
  DescendAt(update, gradient, parameter, first);
  std::ranges::fill(gradient, 0.0F);
}

// Nesterov's momentum, made orthogonal, and scaled to about the size of a step of Adam.
void StepMuon(Update update, Parameter& parameter) {
  constexpr float kAdamStep = 0.2F;
  Matrix& step = parameter.gradients.front();
  AddTo(SumGradients(parameter, 0, step.size()), parameter.means.values());
  Scale(Update::kMeanMemory, parameter.means.values());
  AddTo(parameter.means.values(), step.values());
  Orthogonalize(step);

  const auto longer_side = static_cast<float>(std::max(step.rows(), step.columns()));
  update.rule = Rule::kSgd;
  update.gradient_scale = kAdamStep * std::sqrt(longer_side);
  DescendAt(update, step.values(), parameter, 0);
  std::ranges::fill(step.values(), 0.0F);
}

// Rows that the batch did not touch stay as they are, and so do their moments.
void StepSparse(const Update& update, Parameter& parameter) {
  SparseGradient& sum = parameter.sparse_gradients.front();
  for (size_t i = 1; i < parameter.sparse_gradients.size(); ++i) {
    SparseGradient& term = parameter.sparse_gradients[i];
    for (const int row : term.touched()) AddTo(term.Row(row), sum.Row(row));
    term.Clear();
  }
  for (const int row : sum.touched()) {
    const int place = row - parameter.first_frozen;
    if (0 <= place && place < parameter.frozen_count) continue;
    DescendAt(update, sum.Row(row), parameter,
              static_cast<size_t>(row) * parameter.values.columns());
  }
  sum.Clear();
}

}  // namespace

Optimizer::Optimizer(const DescentSettings& settings)
    : rule_(RuleOf(settings.optimizer)),
      uses_muon_(settings.optimizer == OptimizerKind::kMuon),
      rate_(settings.rate),
      is_scheduled_(settings.schedule == Schedule::kLinear),
      decay_(settings.decay) {}

Update Optimizer::NextUpdate(double done, int examples) {
  const double steps = ++steps_;
  const double warmth = std::max(steps / kWarmUpSteps, done / kWarmUpShare);
  const double share = is_scheduled_ ? std::min(warmth, 1 - done) : 1;
  const double correction = std::sqrt(1 - std::pow(double{Update::kSquareMemory}, steps)) /
                            (1 - std::pow(double{Update::kMeanMemory}, steps));
  return {.rule = rule_,
          .rate = static_cast<float>(rate_ * share),
          .decay = decay_,
          .gradient_scale = 1 / static_cast<float>(examples),
          .correction = static_cast<float>(correction)};
}

void Optimizer::Step(Parameters& parameters, double done, int examples) {
  const Update update = NextUpdate(done, examples);
  const auto is_for_muon = [&](const Parameter& of) { return uses_muon_ && of.is_hidden_weights; };
  std::vector<Task> tasks;
  for (auto& [name, parameter] : parameters.all()) {
    const bool is_one_task = parameter.gradients.empty() || is_for_muon(parameter);
    const size_t size = is_one_task ? 1 : parameter.values.size();
    for (size_t first = 0; first < size; first += kTaskSize) tasks.push_back({&parameter, first});
  }
  ParallelFor(tasks.size(), [&](size_t i) {
    const Task& task = tasks[i];
    Parameter& parameter = *task.parameter;
    if (is_for_muon(parameter)) {
      StepMuon(update, parameter);
    } else if (!parameter.gradients.empty()) {
      StepDense(update, parameter, task.first);
    } else if (!parameter.sparse_gradients.empty()) {
      StepSparse(update, parameter);
    }
  });
}

}  // namespace arcwise::nn
