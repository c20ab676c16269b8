#include <ranges>

#include "bindings.h"

namespace arcwise::python {
namespace {

// Python's Word. It is made only when asked for, and so is each of its strings.
struct WordRef {
  const Word& word() const { return sentence[index]; }

  Sentence sentence;
  size_t index;
};

std::optional<size_t> StartOf(const Word& word) {
  return word.offsets ? std::optional(word.offsets->characters.start) : std::nullopt;
}

std::optional<size_t> EndOf(const Word& word) {
  return word.offsets ? std::optional(word.offsets->characters.end) : std::nullopt;
}

nb::tuple RowOf(const Word& word) {
  return nb::make_tuple(word.id, word.form, word.lemma, word.upos, word.xpos, word.feats, word.head,
                        word.deprel, word.misc, StartOf(word), EndOf(word));
}

nb::list RowsOf(const Sentence& sentence) {
  nb::list rows;
  for (const Word& word : sentence) rows.append(RowOf(word));
  return rows;
}

WordRef WordAt(const Sentence& sentence, Py_ssize_t index) {
  const Py_ssize_t size = std::ssize(sentence);
  if (index < -size || index >= size) throw nb::index_error("sentence index out of range");
  return {sentence, static_cast<size_t>(index < 0 ? index + size : index)};
}

nb::list WordsOf(const Sentence& sentence) {
  nb::list words;
  for (size_t i = 0; i < sentence.size(); ++i) words.append(WordRef{sentence, i});
  return words;
}

// Lets a list of the words answer one of the methods of a sequence.
auto AsList(const char* method) {
  return [method](const Sentence& sentence, const nb::args& arguments) {
    return WordsOf(sentence).attr(method)(*arguments);
  };
}

template <auto kMember>
auto Cell(const WordRef& self) {
  return std::invoke(kMember, self.word());
}

template <auto kRelatives>
std::vector<WordRef> RelativesOf(const WordRef& self) {
  std::vector<WordRef> relatives;
  for (const Word& word : std::invoke(kRelatives, self.sentence, self.word()))
    relatives.emplace_back(self.sentence, word.id - 1);
  return relatives;
}

std::optional<WordRef> ParentOf(const WordRef& self) {
  const Word* parent = self.sentence.Parent(self.word());
  return parent != nullptr ? std::optional<WordRef>(std::in_place, self.sentence, parent->id - 1)
                           : std::nullopt;
}

nb::list NounPhrasesOf(const Sentence& sentence) {
  const nb::object type = nb::module_::import_("arcwise._model").attr("NounPhrase");
  nb::list phrases;
  for (const auto& [span, head] : sentence.NounPhrases())
    phrases.append(type(sentence.Text(span), WordObject(sentence, head - 1), span.start, span.end));
  return phrases;
}

// For words that lie elsewhere, as in spaCy.
std::vector<std::pair<size_t, size_t>> NounPhraseSpans(const std::vector<std::string>& tags,
                                                       const std::vector<int>& heads,
                                                       const std::vector<std::string>& labels) {
  std::vector<Word> words;
  for (const auto& [tag, head, label] : std::views::zip(tags, heads, labels)) {
    Word& word = words.emplace_back();
    std::tie(word.upos, word.head, word.deprel) = std::tie(tag, head, label);
  }
  std::vector<std::pair<size_t, size_t>> spans;
  for (const NounPhrase& phrase : FindNounPhrases(words))
    spans.emplace_back(phrase.span.start, phrase.span.end);
  return spans;
}

void BindWord(nb::module_& module) {
  nb::class_<WordRef>(module, "Word", "A row of CoNLL-U. A blank cell is '_'.")
      .def_prop_ro("id", Cell<&Word::id>, "The place in the sentence, from 1.")
      .def_prop_ro("form", Cell<&Word::form>)
      .def_prop_ro("lemma", Cell<&Word::lemma>)
      .def_prop_ro("upos", Cell<&Word::upos>)
      .def_prop_ro("xpos", Cell<&Word::xpos>)
      .def_prop_ro("feats", Cell<&Word::feats>)
      .def_prop_ro("head", Cell<&Word::head>, "The id of the head, or 0 for the root.")
      .def_prop_ro("deprel", Cell<&Word::deprel>)
      .def_prop_ro("misc", Cell<&Word::misc>)
      .def_prop_ro("confidence", Cell<&Word::confidence>, "That head and deprel are both right.")
      .def_prop_ro("start", Cell<StartOf>, "text[start:end] is the word, if text was parsed.")
      .def_prop_ro("end", Cell<EndOf>)
      .def_prop_ro("parent", ParentOf, "Its head, or None for the root.")
      .def_prop_ro("children", RelativesOf<&Sentence::Children>)
      .def_prop_ro("ancestors", RelativesOf<&Sentence::Ancestors>, "The nearest first.")
      .def_prop_ro("subtree", RelativesOf<&Sentence::Subtree>, "Itself and all below it, in order.")
      .def_prop_ro(
          "phrase", [](const WordRef& self) { return self.sentence.PhraseText(self.word()); },
          "The text of its subtree.")
      .def(
          "__eq__", [](const WordRef& a, const WordRef& b) { return a.word() == b.word(); },
          nb::is_operator())
      .def("__hash__", [](const WordRef& self) { return nb::hash(RowOf(self.word())); })
      .def("__str__", Cell<&Word::form>)
      .def("__repr__",
           [](const WordRef& self) {
             const Word& word = self.word();
             return nb::str("Word(id={}, form={!r}, upos={!r}, head={}, deprel={!r})")
                 .format(word.id, word.form, word.upos, word.head, word.deprel);
           })
      .def("__reduce__", [](const WordRef& self) {
        return nb::make_tuple(nb::module_::import_("operator").attr("getitem"),
                              nb::make_tuple(self.sentence, self.index));
      });
}

nb::list LeavesOf(const Tree& tree) {
  nb::list forms;
  for (const Word& word : tree.words()) forms.append(word.form);
  return forms;
}

std::vector<Tree> SubtreesOf(const Tree& tree) {
  std::vector<Tree> all;
  for (std::vector<Tree> waiting = {tree}; !waiting.empty();) {
    all.push_back(waiting.back());
    waiting.pop_back();
    waiting.append_range(all.back().children() | std::views::reverse);
  }
  return all;
}

void BindTree(nb::module_& module) {
  nb::class_<Tree>(module, "Tree", "A phrase, or one word with its tag.")
      .def_static("from_brackets", &Tree::FromBrackets, "Reads one tree, as from a treebank.")
      .def_prop_ro("label", &Tree::label, "The category of a phrase, or the tag of a word.")
      .def_prop_ro(
          "span",
          [](const Tree& self) { return nb::make_tuple(self.span().start, self.span().end); },
          "sentence[start:end] are its words.")
      .def_prop_ro("is_word", &Tree::is_word)
      .def_prop_ro("children", &Tree::children)
      .def("leaves", LeavesOf, "The forms of its words.")
      .def("subtrees", SubtreesOf,
           "Itself and every node below it, in the order of their brackets.")
      .def("to_svg", &Tree::ToSvg)
      .def("_repr_svg_", &Tree::ToSvg)
      .def("__str__", &Tree::ToBrackets)
      .def("__repr__",
           [](const Tree& self) { return nb::str("Tree({!r})").format(self.ToBrackets()); });
}

}  // namespace

nb::object WordObject(const Sentence& sentence, size_t index) {
  return nb::cast(WordRef{sentence, index});
}

void BindSentence(nb::module_& module) {
  module.def("noun_phrase_spans", NounPhraseSpans);
  BindWord(module);
  BindTree(module);
  nb::class_<Sentence>(module, "Sentence", "A sequence of words. The one at index 0 has id 1.")
      .def_prop_ro(
          "text", [](const Sentence& self) { return self.Text(); },
          "Its '# text' comment, or else its tokens.")
      .def_prop_ro("noun_phrases", NounPhrasesOf)
      .def(
          "search",
          [](nb::handle self, nb::handle pattern) {
            return nb::module_::import_("arcwise._search")
                .attr("search_in")(nb::make_tuple(self), pattern);
          },
          "The matches of a Semgrex or Tregex pattern.")
      .def_prop_ro("tree", &Sentence::tree, "Its outermost bracket, if the model gives phrases.")
      .def("rows", RowsOf, "A tuple for each word, with the members that COLUMNS names.")
      .def("to_conllu", &Sentence::ToConllu)
      .def("to_svg", &Sentence::ToSvg)
      .def("_repr_svg_", &Sentence::ToSvg)
      .def("__len__", &Sentence::size)
      .def("__getitem__", WordAt)
      .def("__getitem__", AsList("__getitem__"))
      .def("__iter__", AsList("__iter__"))
      .def("__reversed__", AsList("__reversed__"))
      .def("__contains__", AsList("__contains__"))
      .def("index", AsList("index"))
      .def("count", AsList("count"))
      .def(
          "__eq__", [](const Sentence& a, const Sentence& b) { return a.ToBytes() == b.ToBytes(); },
          nb::is_operator())
      .def("__hash__", [](const Sentence& self) { return nb::hash(ToBytes(self.ToBytes())); })
      .def("__str__", [](const Sentence& self) { return self.Text(); })
      .def("__repr__",
           [](const Sentence& self) { return nb::str("Sentence({!r})").format(self.Text()); })
      .def("__getstate__", [](const Sentence& self) { return ToBytes(self.ToBytes()); })
      .def("__setstate__", [](Sentence& self, const nb::bytes& state) {
        new (&self) Sentence(Sentence::FromBytes(ViewOf(state)));
      });
}

}  // namespace arcwise::python
