#ifndef ARCWISE_REPORT_PHRASES_PHRASE_DRAWING_H_
#define ARCWISE_REPORT_PHRASES_PHRASE_DRAWING_H_

#include <span>
#include <string>
#include <vector>

#include "conll/sentence.h"
#include "report/canvas.h"

namespace arcwise {

// A phrase-structure tree to draw, with all its text printable.
struct PhraseDiagram {
  struct Node {
    std::string text;
    int parent;  // Negative at the top.
    bool is_word = false;
    Ink ink = Ink::kRight;
  };

  std::string caption;
  std::vector<Node> nodes;  // Phrases, tags and words, in the order in which they are written.
};

// The diagram of a tree. If it differs from a gold tree, which must have the same words, that one
// follows, and each has a cross on the phrases and tags that the other lacks.
std::vector<PhraseDiagram> PhraseDiagramsOf(const Sentence& tree, const Sentence* gold = nullptr,
                                            const std::string& caption = "");

// One <svg> element, with each diagram below the last.
std::string DrawSvg(std::span<const PhraseDiagram> diagrams);

// Lines of box-drawing characters. Fails if they would take an unreasonable amount of memory.
std::string DrawText(const PhraseDiagram& diagram, const Terminal& terminal = {});

// An environment of LaTeX's forest package, and a document with a page for each.
std::string DrawTikz(const PhraseDiagram& diagram);
std::string DrawLatex(std::span<const PhraseDiagram> diagrams);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_PHRASES_PHRASE_DRAWING_H_
