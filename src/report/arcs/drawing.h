#ifndef ARCWISE_REPORT_ARCS_DRAWING_H_
#define ARCWISE_REPORT_ARCS_DRAWING_H_

#include <span>
#include <string>

#include "conll/sentence.h"
#include "report/arcs/diagram.h"

// Arc diagrams. Against a gold tree, the label of a wrong arc has a cross, an arc with the wrong
// head is also dashed, and the gold arcs that were missed hang below the words.

namespace arcwise {

// One <svg> element, which is a file as well.
std::string DrawSvg(const Sentence& sentence);

// The same for several diagrams, each below the last.
std::string DrawSvg(std::span<const Diagram> diagrams);

// Lines of box-drawing characters. Fails if they would take an unreasonable amount of memory.
std::string DrawText(const Diagram& diagram, const Terminal& terminal = {});

// A "dependency" environment of the tikz-dependency package.
std::string DrawTikz(const Diagram& diagram);

// A LaTeX document with a page for each diagram, cut to its size.
std::string DrawLatex(std::span<const Diagram> diagrams);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_ARCS_DRAWING_H_
