#include "cli/test_input.h"

#include "base/error.h"
#include "base/stopwatch.h"
#include "conll/surface_text.h"
#include "dependency/annotator.h"
#include "engine/families.h"
#include "engine/tree_task.h"

namespace arcwise {

TestInput::TestInput(const Arguments& arguments, const Task& task) {
  if (arguments.Has("pipeline")) kind_ = Kind::kWords;
  if (!arguments.Has("text")) return;
  if (&task != &DependencyTask())
    FailUsage("--text scores dependency trees from plain text, and the data is ", task.facts().name,
              "; leave it out");
  if (arguments.Has("by")) FailUsage("--by needs the gold words; leave out --text");
  kind_ = Kind::kText;
}

std::string TestInput::Name(const Task& task) const {
  if (kind_ == Kind::kWhole) return std::string(task.facts().input);
  return is_text() ? "plain text" : "gold words and predicted tags";
}

TestInput::Answers TestInput::Predict(const Model& model, const Examples& test) const {
  Examples examples = is_text() ? Examples() : test.Copy();
  if (kind_ == Kind::kWords) RemoveTags(examples.As<Sentence>());
  std::string text = is_text() ? RunningTextOf(test.As<Sentence>()) : "";
  const Stopwatch stopwatch;
  if (is_text()) examples = Examples(Annotator(ParserModel(model)).Tokenize(std::move(text)));
  TaskOf(model).Predict(model, examples);
  return {examples, stopwatch.Seconds()};
}

}  // namespace arcwise
