#include "bindings.h"

namespace arcwise::python {
namespace {

Model TrainOnFiles(const Paths& files, TrainOptions options, nb::handle note, nb::handle warn) {
  options.monitor = MonitorOf(note, warn);
  options.poll = SignalPoll();
  return WithoutGil([&] { return Train(files, options); });
}

// The model, its name, its treebank, the licence, and any scores.
nb::tuple GetLanguage(std::string_view language, const std::optional<std::string>& release,
                      const TrainOptions& training, nb::handle note, nb::handle warn) {
  const GetOptions options = {release.value_or(GetOptions().release),
                              training.parser,
                              training.settings,
                              training.threads,
                              MonitorOf(note, warn),
                              SignalPoll()};
  const LanguageModel got = WithoutGil([&] { return Get(language, options); });
  return nb::make_tuple(got.model, got.name, got.treebank, got.licence,
                        got.scores.transform(ScoresTuple));
}

}  // namespace

void BindTraining(nb::module_& module) {
  nb::class_<TrainOptions>(module, "TrainOptions")
      .def(nb::init<>())
      .def_rw("parser", &TrainOptions::parser)
      .def_rw("classifier", &TrainOptions::classifier)
      .def_rw("text_column", &TrainOptions::text_column)
      .def_rw("label_column", &TrainOptions::label_column)
      .def_rw("settings", &TrainOptions::settings)
      .def_rw("dev", &TrainOptions::dev)
      .def_rw("silver", &TrainOptions::silver)
      .def_rw("start", &TrainOptions::from)
      .def_rw("pipeline", &TrainOptions::pipeline)
      .def_rw("tagger", &TrainOptions::tagger)
      .def_rw("tokenizer", &TrainOptions::tokenizer)
      .def_rw("output", &TrainOptions::output)
      .def_rw("checkpoint_every", &TrainOptions::checkpoint_every)
      .def_rw("resume", &TrainOptions::resume)
      .def_rw("encoding", &TrainOptions::encoding)
      .def_rw("skip_invalid", &TrainOptions::skip_invalid)
      .def_rw("threads", &TrainOptions::threads);
  module.def("train", TrainOnFiles);
  module.def("get", GetLanguage);
}

}  // namespace arcwise::python
