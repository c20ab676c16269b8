#ifndef ARCWISE_PYTHON_BINDINGS_H_
#define ARCWISE_PYTHON_BINDINGS_H_

// Every file must see the same conversions.
#include <cxxabi.h>
#include <nanobind/nanobind.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>
#include <unistd.h>

#include "arcwise/arcwise.h"

// The module arcwise._core. The package's Python files give it its signatures and defaults.

namespace arcwise::python {

namespace nb = nanobind;

using Paths = std::vector<std::filesystem::path>;

void BindSentence(nb::module_& module);
void BindGrammar(nb::module_& module);
void BindClassifier(nb::module_& module);
void BindModel(nb::module_& module);
void BindTraining(nb::module_& module);
void BindEvaluation(nb::module_& module);
void BindSearch(nb::module_& module);

// The package's Word, for the one at an index.
nb::object WordObject(const Sentence& sentence, size_t index);

// The members of the package's Scores, in order.
nb::tuple ScoresTuple(const Scores& scores);

// Runs Python's signal handlers now and then, so that Ctrl-C raises KeyboardInterrupt. It takes the
// GIL only for that.
Poll SignalPoll();

// Passes lines to two Python functions, from any thread. They outlive the monitor.
Monitor MonitorOf(nb::handle note, nb::handle warn);

// An interpreter that is exiting ends any other thread that asks for the GIL, by unwinding it,
// which C++ code cannot survive. Such a thread waits for the process to end instead.
[[noreturn]] inline void WaitForExit() {
  while (true) pause();
}

template <typename Work>
auto OrWaitForExit(const Work& work) try {
  return work();
} catch (const abi::__forced_unwind&) {
  WaitForExit();
}

class ReleasedGil {
 public:
  ReleasedGil() = default;
  ReleasedGil(const ReleasedGil&) = delete;
  ~ReleasedGil() {
    OrWaitForExit([&] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

template <typename Work>
auto WithoutGil(const Work& work) {
  const ReleasedGil released;
  return work();
}

inline nb::bytes ToBytes(std::string_view bytes) { return nb::bytes(bytes.data(), bytes.size()); }
inline std::string_view ViewOf(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

}  // namespace arcwise::python

#endif  // ARCWISE_PYTHON_BINDINGS_H_
