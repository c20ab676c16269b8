#include <exception>
#include <mutex>
#include "bindings.h"

namespace arcwise::python {
namespace {

// A lone surrogate raises UnicodeEncodeError. Unlike a cast, this leaves no copy in the string.
std::string ToUtf8(nb::handle text) {
  if (!nb::isinstance<nb::str>(text)) {
    nb::raise_type_error("found %s, expected a str", nb::inst_name(text).c_str());
  }
  if (PyUnicode_IS_ASCII(text.ptr())) return nb::cast<std::string>(text);
  const auto bytes = nb::steal<nb::bytes>(PyUnicode_AsUTF8String(text.ptr()));
  if (!bytes.is_valid()) throw nb::python_error();
  return std::string(ViewOf(bytes));
}

std::vector<std::string> ToColumn(nb::handle cells) {
  if (nb::isinstance<nb::str>(cells)) throw nb::type_error("found a str, expected a list of them");
  std::vector<std::string> column;
  for (const nb::handle cell : cells) column.push_back(ToUtf8(cell));
  return column;
}

// From a str, or one of the package's Words and Conllu.
Input ToInput(nb::handle input) {
  if (nb::isinstance<nb::str>(input)) return ToUtf8(input);
  if (const auto fields = nb::borrow<nb::tuple>(input); fields.size() == 1)
    return Conllu{ToUtf8(fields[0])};
  const auto column = [&](const char* name) { return ToColumn(input.attr(name)); };
  return Words{column("forms"), column("lemmas"), column("upos"), column("xpos"), column("feats")};
}

TextMode ToMode(const std::string& name) {
  if (name == "text") return TextMode::kText;
  if (name == "lines") return TextMode::kLines;
  if (name == "tokens") return TextMode::kTokens;
  throw Error(Error::Kind::kUsage, "mode: found \"" + name + "\", expected text, lines or tokens");
}

void BindParseOptions(nb::module_& module) {
  nb::class_<ParseOptions>(module, "ParseOptions")
      .def("__init__", [](ParseOptions* self, const std::string& mode, bool retag, bool confidence,
                          int threads) {
        new (self) ParseOptions{.mode = ToMode(mode),
                                .retag = retag,
                                .confidence = confidence,
                                .threads = threads,
                                .poll = SignalPoll()};
      });
}

// A Pipe that reads its inputs from an iterator, with no Python code to run for each. Python keeps
// the iterator, as its collector could not see a reference from here.
class IteratorPipe {
 public:
  IteratorPipe(Model model, ParseOptions options) : pipe_(std::move(model), std::move(options)) {}

  // Nothing at the end. `check` raises for an input of a wrong type.
  std::optional<std::vector<Sentence>> Next(nb::handle source, nb::handle check) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) throw nb::value_error("found two threads reading one pipe(); give each its own");
    while (!pipe_.full() && !error_ && !is_over_) PushNext(source, check);

    // Another thread that got the GIL could keep it for milliseconds.
    if (pipe_.ready()) return pipe_.Pop();
    if (!pipe_.empty()) return WithoutGil([&] { return pipe_.Pop(); });
    if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
    return std::nullopt;
  }

 private:
  void PushNext(nb::handle source, nb::handle check) try {
    const nb::object input = nb::steal(PyIter_Next(source.ptr()));
    if (PyErr_Occurred() != nullptr) throw nb::python_error();
    is_over_ = !input.is_valid();
    if (is_over_) return;
    if (!input.type().is(checked_type_)) checked_type_ = nb::borrow(check(input).type());
    pipe_.Push(ToInput(input));
  } catch (const nb::python_error& error) {
    if (!error.matches(PyExc_Exception)) throw;
    error_ = std::current_exception();
  } catch (const nb::builtin_exception&) {
    error_ = std::current_exception();
  }

  Pipe pipe_;
  std::mutex mutex_;
  nb::object checked_type_;
  std::exception_ptr error_;  // It waits its turn, after the inputs that were read ahead of it.
  bool is_over_ = false;
};

void BindPipe(nb::module_& module) {
  nb::class_<IteratorPipe>(module, "Pipe")
      .def(nb::init<Model, ParseOptions>())
      .def("next", &IteratorPipe::Next);
}

std::vector<Sentence> ParseInput(const Model& model, nb::handle input,
                                 const ParseOptions& options) {
  return WithoutGil([&, converted = ToInput(input)] { return model.Parse(converted, options); });
}

void BindFileOptions(nb::module_& module) {
  nb::class_<FileOptions>(module, "FileOptions")
      .def(nb::init<>())
      .def_rw("text", &FileOptions::text)
      .def_rw("offsets", &FileOptions::offsets)
      .def_rw("json", &FileOptions::json)
      .def_rw("csv", &FileOptions::csv)
      .def_rw("conllu", &FileOptions::conllu)
      .def_rw("nbest", &FileOptions::nbest)
      .def_rw("encoding", &FileOptions::encoding)
      .def_rw("skip_invalid", &FileOptions::skip_invalid)
      .def_rw("text_column", &FileOptions::text_column)
      .def_rw("id_column", &FileOptions::id_column);
}

void ParseFiles(const Model& model, const Paths& inputs, const std::filesystem::path& output,
                FileOptions files, const ParseOptions& options, nb::handle warn) {
  files.monitor.warn = MonitorOf(warn, warn).warn;
  WithoutGil([&] { model.ParseFiles(inputs, output, files, options); });
}

// The id and the sentences of each.
nb::list ParseDocuments(const Model& model, const Paths& inputs, FileOptions files,
                        const ParseOptions& options, nb::handle warn) {
  files.monitor.warn = MonitorOf(warn, warn).warn;
  nb::list documents;
  for (const auto& [id, sentences] :
       WithoutGil([&] { return model.ParseDocuments(inputs, files, options); }))
    documents.append(nb::make_tuple(id, sentences));
  return documents;
}

Model ModelFromBytes(const nb::bytes& bytes) {
  return WithoutGil([view = ViewOf(bytes)] { return Model::FromBytes(std::string(view)); });
}

}  // namespace

void BindModel(nb::module_& module) {
  using NoGil = nb::call_guard<ReleasedGil>;
  BindParseOptions(module);
  BindFileOptions(module);
  nb::class_<Model>(module, "Model")
      .def_static("load", nb::overload_cast<>(&Model::Load), NoGil())
      .def_static("load", nb::overload_cast<const std::filesystem::path&>(&Model::Load), NoGil())
      .def_static("from_bytes", ModelFromBytes)
      .def("to_bytes", [](const Model& self) { return ToBytes(self.bytes()); })
      .def("save", &Model::Save, NoGil())
      .def_prop_ro("parser", &Model::parser)
      .def_prop_ro("is_pipeline", &Model::is_pipeline)
      .def_prop_ro("gives_phrases", &Model::gives_phrases)
      .def_prop_ro("is_default", &Model::is_default)
      .def("parse", ParseInput)
      .def("parse_files", ParseFiles)
      .def("parse_documents", ParseDocuments);
  BindPipe(module);
}

}  // namespace arcwise::python
