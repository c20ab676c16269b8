#ifndef ARCWISE_CONLL_SURFACE_TEXT_H_
#define ARCWISE_CONLL_SURFACE_TEXT_H_

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "conll/sentence.h"

namespace arcwise {

// Words are counted from 0 here.

// A word and all that lies below it in a dependency tree, in order. O(n).
std::vector<int> SubtreeOf(const Sentence& sentence, int word);

// Some words, in ascending order, as they were written: with their spacing, and as a multiword
// token where all of one is among them. `change` may alter each piece, whose words it is told.
using PieceEditor = std::function<void(std::span<const int> words, std::string& piece)>;
std::string SurfaceTextOf(const Sentence& sentence, std::span<const int> words,
                          const PieceEditor& change = {});

// The same for the words from `start` up to `end`.
std::string SurfaceTextOf(const Sentence& sentence, int start, int end,
                          const PieceEditor& change = {});

// Its "# text" comment, or else the wording of all its words.
std::string TextOfSentence(const Sentence& sentence);

// Whether it has a "# newpar" or a "# newdoc".
bool StartsParagraph(const Sentence& sentence);

// The text that some sentences came from, with a blank line between paragraphs.
std::string RunningTextOf(std::span<const Sentence> sentences);

}  // namespace arcwise

#endif  // ARCWISE_CONLL_SURFACE_TEXT_H_
