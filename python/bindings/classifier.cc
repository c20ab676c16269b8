#include "bindings.h"

namespace arcwise::python {
namespace {

using Texts = std::vector<std::string>;

Classifier FitOnTexts(const Texts& texts, const Texts& labels, TrainOptions options,
                      nb::handle note, nb::handle warn) {
  options.monitor = MonitorOf(note, warn);
  options.poll = SignalPoll();
  return WithoutGil([&] { return Classifier::Fit(texts, labels, options); });
}

// The indexes of the labels, and their probabilities.
std::pair<std::vector<int>, std::vector<double>> ClassifyTexts(const Classifier& self,
                                                               const Texts& texts, int threads) {
  std::pair<std::vector<int>, std::vector<double>> columns;
  for (const Prediction& one :
       WithoutGil([&] { return self.Classify(texts, {threads, SignalPoll()}); })) {
    columns.first.push_back(one.index);
    columns.second.push_back(one.probability);
  }
  return columns;
}

nb::bytes ProbabilityBytes(const Classifier& self, const Texts& texts, int threads) {
  const std::vector<float> all =
      WithoutGil([&] { return self.Probabilities(texts, {threads, SignalPoll()}); });
  return nb::bytes(all.data(), std::span(all).size_bytes());
}

std::vector<std::pair<std::string, double>> EvidenceOf(const Classifier& self,
                                                       std::string_view text) {
  std::vector<std::pair<std::string, double>> pairs;
  for (const auto& [words, weight] : self.Explain(text).evidence) pairs.emplace_back(words, weight);
  return pairs;
}

void ClassifyFiles(const Classifier& self, const Paths& inputs, const std::filesystem::path& output,
                   bool lines, int top, const std::string& text_column,
                   const std::string& id_column, const std::string& encoding, bool skip_invalid,
                   int threads, nb::handle warn) {
  const TableOptions files = {
      lines, top, text_column, encoding, skip_invalid, MonitorOf(warn, warn), id_column};
  WithoutGil([&] { self.ClassifyFiles(inputs, output, files, {threads, SignalPoll()}); });
}

}  // namespace

void BindClassifier(nb::module_& module) {
  nb::class_<Classifier>(module, "Classifier")
      .def(nb::init<Model>())
      .def_static("fit", FitOnTexts)
      .def_prop_ro("model", [](const Classifier& self) { return self.model(); })
      .def_prop_ro("labels", &Classifier::labels)
      .def("index_of", &Classifier::IndexOf)
      .def("classify", ClassifyTexts)
      .def("probabilities", ProbabilityBytes)
      .def("explain", EvidenceOf)
      .def("classify_files", ClassifyFiles);
}

}  // namespace arcwise::python
