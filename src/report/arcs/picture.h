#ifndef ARCWISE_REPORT_ARCS_PICTURE_H_
#define ARCWISE_REPORT_ARCS_PICTURE_H_

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/arcs/diagram.h"

namespace arcwise {

// A diagram in pixels, with the words on the line y = 0. SVG files and the report's script only
// write these figures out.
struct Picture {
  struct Text {
    std::string_view kind;  // Its class in drawing.css.
    int x;
    int y;
    std::string text;
  };

  // From (start, foot) to (start, top), across to (end, top), and back to an arrow at (end, foot).
  struct Arrow {
    std::string_view kind;
    int start;
    int end;
    int foot;
    int top;
    Text label;
  };

  struct Rule {
    int left;
    int right;
    int y;
  };

  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<Text> texts;
  std::vector<Arrow> arrows;
  std::vector<Rule> rules;
};

Picture PictureOf(const Diagram& diagram);

// Several trees over the same words, which all get the places and the tags of the first's.
std::vector<Picture> AlignedPictures(std::span<const Diagram> diagrams);

}  // namespace arcwise

#endif  // ARCWISE_REPORT_ARCS_PICTURE_H_
