#include "bindings.h"

namespace arcwise::python {
namespace {

// A lone surrogate raises UnicodeEncodeError. Unlike a cast, this leaves no copy in the string.
std::string ToUtf8(nb::handle text) {
  if (!nb::isinstance<nb::str>(text)) {
    nb::raise_type_error("found %s, expected a str", nb::inst_name(text).c_str());
  }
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
  if (nb::hasattr(input, "text")) return Conllu{ToUtf8(input.attr("text"))};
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

void BindPipe(nb::module_& module) {
  nb::class_<Pipe>(module, "Pipe")
      .def(nb::init<Model, ParseOptions>())
      .def("push", [](Pipe& self, nb::handle input) { self.Push(ToInput(input)); })
      .def("pop",
           [](Pipe& self) {
             // Another thread that got the GIL could keep it for milliseconds.
             return self.ready() ? self.Pop() : WithoutGil([&] { return self.Pop(); });
           })
      .def("empty", &Pipe::empty)
      .def("full", &Pipe::full);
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
