#include "neural/layers/optimizer.h"

#include <oneapi/tbb/parallel_for_each.h>

#include <cmath>

#include "neural/kernels/elementwise.h"

namespace arcwise::neural {
namespace {

constexpr double kWarmUpSteps = 100;

// The weights in one task: with their moments and gradients, they fit the second-level cache.
constexpr size_t kTaskSize = 8192;

struct Task {
  Parameter* parameter;
  size_t first;
};

Rule RuleNamed(std::string_view name) {
  if (name == "sgd") return Rule::kSgd;
  return name == "adagrad" ? Rule::kAdaGrad : Rule::kAdam;
}

void DescendAt(const Update& update, std::span<const float> gradient, Parameter& parameter,
               size_t first) {
  Descend(update, gradient, &parameter.values.values()[first], &parameter.means.values()[first],
          &parameter.squares.values()[first]);
}

void StepDense(const Update& update, Parameter& parameter, size_t first) {
  const size_t count = std::min(kTaskSize, parameter.values.size() - first);
  const auto part = [&](size_t i) { return parameter.gradients[i].values().subspan(first, count); };
  for (size_t i = 1; i < parameter.gradients.size(); ++i) AddTo(part(i), part(0));
  DescendAt(update, part(0), parameter, first);
  for (size_t i = 0; i < parameter.gradients.size(); ++i) std::ranges::fill(part(i), 0.0F);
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

Optimizer::Optimizer(const Settings& settings)
    : rule_(RuleNamed(settings.Text("optimizer"))),
      rate_(settings.Float("rate")),
      is_scheduled_(settings.Text("schedule") == "linear"),
      decay_(settings.Float("decay")) {}

Update Optimizer::NextUpdate(double done, int examples) {
  const double steps = ++steps_;
  const double share = is_scheduled_ ? std::min(steps / kWarmUpSteps, 1 - done) : 1;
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
  std::vector<Task> tasks;
  for (auto& [name, parameter] : parameters.all()) {
    const size_t size = parameter.gradients.empty() ? 1 : parameter.values.size();
    for (size_t first = 0; first < size; first += kTaskSize) tasks.push_back({&parameter, first});
  }
  tbb::parallel_for_each(tasks, [&](const Task& task) {
    if (!task.parameter->gradients.empty()) StepDense(update, *task.parameter, task.first);
    if (!task.parameter->sparse_gradients.empty()) StepSparse(update, *task.parameter);
  });
}

}  // namespace arcwise::neural
