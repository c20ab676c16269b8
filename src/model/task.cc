#include "model/task.h"

#include "base/error.h"
#include "base/hash.h"

namespace arcwise {

void Task::Stream(const Inputs& /*inputs*/, const Listener& /*warn*/,
                  const ExampleSink& /*take*/) const {
  FailUsage("--silver does not apply to ", facts_.name);
}

std::string Task::Pack(const Examples& examples) const { return Write(examples); }

// NOLINTNEXTLINE(performance-unnecessary-value-param): those who override it keep the text.
Examples Task::Unpack(std::string /*text*/) const {
  FailUsage("--silver does not apply to ", facts_.name);
}

std::vector<std::string_view> Task::LabelsOf(const Examples& /*examples*/, int /*index*/) const {
  return {};
}

uint64_t Task::Fingerprint(const Examples& examples) const { return Hash(Write(examples)); }

Model Task::Train(const Spec& /*spec*/, const TrainingData& data, const TrainingMonitor& monitor,
                  const Recipe& by_epochs) const {
  if (data.pipeline.is_wanted || data.pipeline.tagger)
    FailUsage("a pipeline leads from text to trees, and the data is ", facts_.name,
              "; leave out --pipeline and --tagger");
  return by_epochs(data, monitor);
}

bool Task::HaveSameInputs(const Examples& first, const Examples& second) const {
  if (first.size() != second.size()) return false;
  for (int i = 0; i < first.size(); ++i) {
    if (InputOf(first, i) != InputOf(second, i)) return false;
  }
  return true;
}

}  // namespace arcwise
