#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "base/error.h"
#include "cli/common.h"
#include "cli/formats.h"
#include "cli/selection.h"
#include "engine/tree_task.h"
#include "io/output_file.h"
#include "report/arcs/drawing.h"
#include "report/phrases/phrase_drawing.h"

namespace arcwise {
namespace {

constexpr std::array<Format, 4> kDrawingFormats = {
    {{"text", ".txt"}, {"svg", ".svg"}, {"tikz", ".tikz"}, {"latex", ".tex"}}};

Terminal TerminalOf(const Arguments& arguments) {
  winsize size = {};
  if (arguments.Get("output", "-") == "-") ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return {.width = arguments.Int("width", size.ws_col, 0, 1'000'000),
          .has_colour = ShowsColour(arguments)};
}

Selection SelectionOf(const Arguments& arguments) {
  Selection selection = {InputsOf(arguments, arguments.operands()), {}, arguments.All("sentence")};
  if (!arguments.Has("gold")) return selection;
  selection.gold = InputsOf(arguments, arguments.All("gold"));
  if (selection.gold->paths[0] == "-" && selection.inputs.paths[0] == "-") {
    FailUsage("only one file can come from standard input");
  }
  return selection;
}

void RunDraw(const Arguments& arguments) {
  const std::string_view format = FormatOf(arguments, kDrawingFormats);
  const Terminal terminal = TerminalOf(arguments);
  const Convention convention = Convention::Of(ScoringChoicesOf(arguments, DependencyTask()));
  const Selection selection = SelectionOf(arguments);
  const std::string path = arguments.Get("output", "-");
  CheckIsNotAnInput(path, Joined({selection.inputs.paths, arguments.All("gold")}));
  OutputFile output(path);

  // One sentence that was asked for is a figure, and needs no caption.
  const bool has_captions = selection.names.size() != 1;
  std::tuple<std::vector<Diagram>, std::vector<PhraseDiagram>> held;  // For formats with one root.
  std::string_view separator;
  const auto draw = [&]<typename Kind>(Kind diagram) {
    if (format == "svg" || format == "latex")
      return std::get<std::vector<Kind>>(held).push_back(std::move(diagram));
    output.Write(Concat(std::exchange(separator, "\n"),
                        format == "text" ? DrawText(diagram, terminal) : DrawTikz(diagram)));
  };
  selection.ForEach([&](const Selection::Item& item) {
    const Sentence* gold = item.gold ? &*item.gold : nullptr;
    const std::string caption = has_captions ? item.Caption() : "";
    if (item.sentence.has_phrases) {
      std::ranges::for_each(PhraseDiagramsOf(item.sentence, gold, caption), draw);
      return;
    }
    Diagram diagram = DiagramOf(item.sentence, gold, convention);
    diagram.caption = caption;
    draw(std::move(diagram));
  });
  const auto finish = [&](const auto& diagrams) {
    if (!diagrams.empty()) output.Write(format == "svg" ? DrawSvg(diagrams) : DrawLatex(diagrams));
  };
  finish(std::get<0>(held));
  finish(std::get<1>(held));
  output.Commit();
}

}  // namespace

Command DrawCommand() {
  return {"draw",
          "[INPUT]",
          0,
          1,
          "Draw trees of either kind: in the terminal, as SVG or for LaTeX",
          "arcwise draw parsed.conllu --sentence 12 --gold test.conllu -o tree.svg",
          {{"Options",
            {{"sentence,s", "N|ID",
              "draw this one, by its number from 1 or its sent_id; write id=7 for a sent_id that "
              "is a number; repeat it for more (default: all)",
              true},
             {"gold", "FILE",
              "mark the arcs or phrases that differ from this file's, and draw its own below"},
             OutputOption(kDrawingFormats),
             FormatOption(kDrawingFormats),
             {"width", "N", "wrap text at N columns; 0 never does (default: the terminal's)"}}},
           ScoringOptions(&DependencyTask()),
           GeneralOptions()},
          RunDraw};
}

}  // namespace arcwise
