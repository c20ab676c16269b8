# The text of each asset becomes a variable of its name, and so a literal in assets.cc.
foreach(asset chart.css drawing.css gallery.html gallery.js page.css page.html page.js tables.js)
  file(READ assets/${asset} ${asset})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS assets/${asset})
endforeach()
configure_file(assets.cc.in assets.cc @ONLY)

arcwise_library(report
  SOURCES ${CMAKE_CURRENT_BINARY_DIR}/assets.cc analyst.cc chart.cc escape.cc json.cc leaderboard.cc
          page.cc plots.cc report.cc scale.cc study.cc svg.cc table.cc arcs/attachment_scorer.cc
          arcs/breakdown_tables.cc arcs/diagram.cc arcs/gallery.cc arcs/picture.cc
          arcs/svg_drawing.cc arcs/text_drawing.cc arcs/text_scorer.cc arcs/tikz_drawing.cc
          labels/label_breakdowns.cc labels/label_scorer.cc phrases/bracket_breakdowns.cc
          phrases/bracket_scorer.cc phrases/heat_map.cc phrases/phrase_drawing.cc
  PUBLIC arcwise_eval arcwise_table
  PRIVATE ICU::uc nlohmann_json::nlohmann_json)

# Its time goes into the scores of src/eval. Optimising the rest any further only slows the build.
target_compile_options(arcwise_report PRIVATE -O1)
