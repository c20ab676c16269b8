#ifndef ARCWISE_ENGINE_FAMILIES_H_
#define ARCWISE_ENGINE_FAMILIES_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/inputs.h"
#include "model/model.h"
#include "model/task.h"

namespace arcwise {

// The tables of tasks and families. A test may add its own, before it starts any threads.
std::span<const Task* const> Tasks();
std::span<const Family* const> Families();
void Register(const Task& task);
void Register(const Family& family);

// The task of the first file, by its content, once folders are expanded. Text that none recognises
// goes to the first task, whose reader then says what is wrong with it.
const Task& TaskOf(Inputs& inputs);
const Task& TaskOf(const Model& model);

// The presets of a task's families, or of all. In the latter case, a family that serves two tasks
// is listed for the first alone.
std::vector<Spec> Presets(const Task* task = nullptr);

// Reads FAMILY[:PRESET][,SETTING=VALUE]... With a task, the spec is one for that. Fails as bad
// usage.
Spec SpecNamed(std::string_view text, const Task* task = nullptr);

// The checked spec for each name. Each of `settings` goes to every spec that has it, unless the
// name sets it; some spec must have it.
std::vector<Spec> SpecsOf(const std::vector<std::string>& names, const Spec::Values& settings,
                          const Task& task);

// Fails as bad usage unless the spec can learn the task.
void CheckFits(const Spec& spec, const Task& task);

// Fails with a message that tells a damaged model from one that needs a later version.
Model LoadModel(Archive archive);

}  // namespace arcwise

#endif  // ARCWISE_ENGINE_FAMILIES_H_
