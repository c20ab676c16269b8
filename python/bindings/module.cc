#include <chrono>

#include "bindings.h"

namespace arcwise::python {
namespace {

// A message may hold the name of a file, which need not be UTF-8.
nb::object ToMessage(std::string_view text) {
  return ToBytes(text).attr("decode")("utf-8", "backslashreplace");
}

void RaiseError(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    const char* name = error.kind() == Error::Kind::kUsage ? "UsageError" : "Error";
    const nb::object type = nb::module_::import_("arcwise._errors").attr(name);
    PyErr_SetObject(type.ptr(), ToMessage(error.what()).ptr());
  }
}

class HeldGil {
 public:
  HeldGil() {
    if (Py_IsInitialized() == 0) WaitForExit();
    state_ = OrWaitForExit(PyGILState_Ensure);
  }
  HeldGil(const HeldGil&) = delete;
  ~HeldGil() { PyGILState_Release(state_); }

 private:
  PyGILState_STATE state_;
};

int RunProgram(const std::vector<nb::bytes>& words) {
  std::vector<std::string> strings;
  strings.reserve(words.size());
  for (const nb::bytes& word : words) strings.emplace_back(ViewOf(word));
  return RunCommandLine(strings);
}

}  // namespace

Poll SignalPoll() {
  using Clock = std::chrono::steady_clock;
  return [last = Clock::now()]() mutable {
    if (Clock::now() - last < std::chrono::milliseconds(50)) return;
    last = Clock::now();
    if (Py_IsInitialized() == 0) return;
    const HeldGil held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  };
}

Monitor MonitorOf(nb::handle note, nb::handle warn) {
  const auto pass_to = [](nb::handle function) {
    return [function](const std::string& line) {
      const HeldGil held;
      OrWaitForExit([&, message = ToMessage(line)] { function(message); });
    };
  };
  return {.note = pass_to(note), .warn = pass_to(warn)};
}

}  // namespace arcwise::python

NB_MODULE(_core, module) {
  namespace python = arcwise::python;
  // Objects that a program still holds as it ends are no leak of ours.
  nanobind::set_leak_warnings(false);
  nanobind::register_exception_translator(python::RaiseError);
  module.attr("version") = ARCWISE_VERSION;
  module.def("run_command_line", python::RunProgram);
  python::BindSentence(module);
  python::BindGrammar(module);
  python::BindModel(module);
  python::BindTraining(module);
  python::BindEvaluation(module);
  python::BindClassifier(module);
  python::BindSearch(module);
}
