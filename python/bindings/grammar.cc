#include "bindings.h"

namespace arcwise::python {
namespace {

using Strings = std::vector<std::string>;

void BindReadings(nb::module_& module) {
  nb::class_<Reading>(module, "Reading", "One parse of a sentence. Its str() is its brackets.")
      .def_ro("log_probability", &Reading::log_probability,
              "Natural. None if the grammar has no probabilities.")
      .def_prop_ro("tree", &Reading::tree)
      .def("_repr_svg_", [](const Reading& self) { return self.tree().ToSvg(); })
      .def("__str__", [](const Reading& self) { return self.brackets; })
      .def("__repr__",
           [](const Reading& self) { return nb::str("Reading({!r})").format(self.brackets); });

  // list() of an iterator runs no Python code, and so would never see Ctrl-C.
  nb::class_<Readings>(module, "Readings")
      .def("__iter__", [](nb::handle self) { return self; })
      .def("__next__", [](Readings& self) {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        std::optional<Reading> reading = self.Next();
        if (!reading) throw nb::stop_iteration();
        return std::move(*reading);
      });
}

// int() of a string refuses thousands of digits.
nb::object CountOf(const Forest& forest) {
  const std::string digits = WithoutGil([&] { return forest.Count(SignalPoll()); });
  const nb::object number = nb::module_::import_("decimal").attr("Decimal")(digits);
  return number.attr(forest.is_endless() ? "__float__" : "__int__")();
}

void BindForest(nb::module_& module) {
  nb::class_<Forest>(module, "Forest", "All the parses of a sentence. Iterate over it to get them.")
      .def("count", CountOf, "The exact number of parses, or math.inf if they are endless.")
      .def("log_probability", &Forest::LogProbability,
           "The natural logarithm of the total probability of all parses.")
      .def_prop_ro("problem", &Forest::problem,
                   "Why there is no parse, or why they are endless. Otherwise empty.")
      .def("__bool__", &Forest::has_parse)
      .def("__iter__", &Forest::readings);
}

void BindReports(nb::module_& module) {
  nb::class_<Charts::Item>(module, "EarleyItem")
      .def_ro("rule", &Charts::Item::rule)
      .def_ro("start", &Charts::Item::start)
      .def_ro("step", &Charts::Item::step);
  nb::class_<Charts>(module, "Charts", "The CKY table and Earley's item sets of a sentence.")
      .def_ro("cky", &Charts::cky, "cky[start][length - 1] are the nonterminals over those words.")
      .def_ro("earley", &Charts::earley, "A list of items before each word, and one at the end.")
      .def("__repr__", &Charts::ToText);
  nb::class_<GrammarFacts>(module, "GrammarFacts")
      .def_ro("start", &GrammarFacts::start)
      .def_ro("rules", &GrammarFacts::rules)
      .def_ro("nonterminals", &GrammarFacts::nonterminals)
      .def_ro("words", &GrammarFacts::words)
      .def_ro("undefined", &GrammarFacts::undefined)
      .def_ro("unreachable", &GrammarFacts::unreachable)
      .def_ro("unproductive", &GrammarFacts::unproductive);
}

}  // namespace

void BindGrammar(nb::module_& module) {
  BindReadings(module);
  BindForest(module);
  BindReports(module);
  nb::class_<Grammar>(module, "Grammar")
      .def_static("load", &Grammar::Load)
      .def_static("from_string", &Grammar::FromString)
      .def("describe", &Grammar::Describe)
      .def("trace", &Grammar::Trace)
      .def("parse",
           [](const Grammar& self, const Strings& words) {
             return WithoutGil([&] { return self.Parse(words, SignalPoll()); });
           })
      .def("best", [](const Grammar& self, const Strings& words) {
        return WithoutGil([&] { return self.Best(words, SignalPoll()); });
      });
}

}  // namespace arcwise::python
