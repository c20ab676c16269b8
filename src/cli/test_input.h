#ifndef ARCWISE_CLI_TEST_INPUT_H_
#define ARCWISE_CLI_TEST_INPUT_H_

#include <string>

#include "cli/command.h"
#include "model/examples.h"
#include "model/model.h"
#include "model/task.h"

namespace arcwise {

// How much of the test data a system is shown.
class TestInput {
 public:
  // All but the answers.
  TestInput() = default;
  // By --pipeline and --text. Fails as bad usage if they make no sense for the task.
  TestInput(const Arguments& arguments, const Task& task);

  bool needs_pipeline() const { return kind_ != Kind::kWhole; }
  bool is_text() const { return kind_ == Kind::kText; }

  // As in "gold words and predicted tags".
  std::string Name(const Task& task) const;

  // The model's answers for some test examples. The model must outlive them.
  struct Answers {
    Examples examples;
    double seconds;
  };
  Answers Predict(const Model& model, const Examples& test) const;

 private:
  enum class Kind { kWhole, kWords, kText };

  Kind kind_ = Kind::kWhole;
};

}  // namespace arcwise

#endif  // ARCWISE_CLI_TEST_INPUT_H_
