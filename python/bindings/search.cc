#include "bindings.h"

namespace arcwise::python {
namespace {

nb::object NodeObject(const Match& match, const Node& node) {
  if (const auto* word = std::get_if<Word>(&node)) return WordObject(match.sentence, word->id - 1);
  return nb::cast(std::get<Tree>(node));
}

nb::dict NamedNodes(const Match& match) {
  nb::dict nodes;
  for (const auto& [name, node] : match.named) nodes[name.c_str()] = NodeObject(match, node);
  return nodes;
}

std::vector<Match> SearchFiles(const Pattern& pattern, const Paths& inputs,
                               const std::optional<Model>& model, FileOptions files,
                               const ParseOptions& parsing, nb::handle warn) {
  files.monitor.warn = MonitorOf(warn, warn).warn;
  return WithoutGil([&] { return pattern.SearchFiles(inputs, {model, files, parsing}); });
}

}  // namespace

void BindSearch(nb::module_& module) {
  nb::class_<Match>(module, "Match", "One place where a pattern holds. A node is a Word or a Tree.")
      .def_ro("doc", &Match::doc, "The id of its document.")
      .def_prop_ro("sentence", [](const Match& self) { return self.sentence; })
      .def_prop_ro(
          "node", [](const Match& self) { return NodeObject(self, self.node); },
          "The first node of the pattern.")
      .def_prop_ro("named", NamedNodes, "The named nodes that were found.")
      .def("__getitem__",
           [](const Match& self, const nb::str& name) -> nb::object {
             return NamedNodes(self)[name];
           })
      .def("__repr__", [](const Match& self) {
        return nb::str("Match(doc={!r}, node={!r}, named={!r})")
            .format(self.doc, NodeObject(self, self.node), NamedNodes(self));
      });
  nb::class_<Pattern>(module, "Pattern")
      .def(nb::init<std::string_view>())
      .def("search", [](const Pattern& self, const std::vector<Sentence>& sentences,
                        std::string_view doc) { return self.Search(sentences, doc); })
      .def("search_files", SearchFiles, nb::arg(), nb::arg().none(), nb::arg(), nb::arg(),
           nb::arg())
      .def("columns", &Pattern::Columns)
      .def("rows", [](const Pattern& self, const std::vector<Match>& matches, const Showing& show) {
        return self.Rows(matches, show);
      });
}

}  // namespace arcwise::python
