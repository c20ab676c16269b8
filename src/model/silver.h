#ifndef ARCWISE_MODEL_SILVER_H_
#define ARCWISE_MODEL_SILVER_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "io/scratch_file.h"
#include "model/examples.h"
#include "model/task.h"
#include "model/training.h"

namespace arcwise {

// Examples whose answers are a model's, of which there may be too many for memory. They wait on
// disk in parts of a few thousand words, which can be read in any order. Copies share the parts.
class Silver {
 public:
  // Leaves out each example that `gold` or `dev` has too, and each with a label that `gold` lacks.
  // Fails if that is most of them.
  static Silver Read(const Task& task, const Inputs& inputs, const Examples& gold,
                     const Examples& dev, const TrainingMonitor& monitor);

  // The same examples, each after `change`, which runs on all threads.
  Silver Changed(const std::function<void(Examples&)>& change) const;

  int64_t size() const { return size_; }
  int64_t words() const { return words_; }
  uint64_t fingerprint() const { return fingerprint_; }

  int parts() const { return file_->size(); }
  Examples Part(int number) const { return task_->Unpack(file_->Read(number)); }

  // Visits the parts, but if they have over ten million words, only a random sample of that size.
  // What is counted in them therefore fits in memory.
  void Sample(const std::function<void(const Examples&)>& visit) const;

 private:
  explicit Silver(const Task& task) : task_(&task) {}
  void AddPart(const Examples& part);

  const Task* task_;
  std::shared_ptr<ScratchFile> file_ = std::make_shared<ScratchFile>();
  int64_t size_ = 0;
  int64_t words_ = 0;
  uint64_t fingerprint_ = 0;
};

}  // namespace arcwise

#endif  // ARCWISE_MODEL_SILVER_H_
