#ifndef ARCWISE_PIPE_H_
#define ARCWISE_PIPE_H_

#include <memory>
#include <vector>

#include "arcwise/export.h"
#include "arcwise/model.h"

namespace arcwise::v1 {

// Parses a stream of inputs on all cores, in the background, and answers them in order. This loop
// keeps the cores busy and the memory bounded:
//
//   for (const std::string& text : texts) {
//     pipe.Push(text);
//     while (pipe.full()) Use(pipe.Pop());
//   }
//   while (!pipe.empty()) Use(pipe.Pop());
//
// It is for one thread at a time. Destroying it stops the work.
class ARCWISE_EXPORT Pipe {
 public:
  explicit Pipe(Model model, ParseOptions options = {});
  Pipe(Pipe&& other) noexcept;
  Pipe& operator=(Pipe&& other) noexcept;
  ~Pipe();

  void Push(Input input);

  // The sentences of the oldest input, once they are there. If that input is bad, this fails as
  // Model::Parse would, and the pipe goes on with the next one.
  std::vector<Sentence> Pop();

  // Whether every input has been answered.
  bool empty() const;

  // Whether it is time to pop rather than to push.
  bool full() const;

  // Whether Pop() is sure not to wait.
  bool ready() const;

 private:
  class State;

  std::unique_ptr<State> state_;
};

}  // namespace arcwise::v1

#endif  // ARCWISE_PIPE_H_
