# The text of each asset becomes a variable of its name, and so a literal in assets.cc.
foreach(asset drawing.css)
  file(READ assets/${asset} ${asset})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS assets/${asset})
endforeach()
configure_file(assets.cc.in assets.cc @ONLY)

arcwise_library(report
  SOURCES diagram.cc escape.cc leaderboard.cc picture.cc selection.cc svg.cc svg_drawing.cc table.cc
          text_drawing.cc tikz_drawing.cc ${CMAKE_CURRENT_BINARY_DIR}/assets.cc
  PUBLIC arcwise_eval
  PRIVATE ICU::uc nlohmann_json::nlohmann_json)
