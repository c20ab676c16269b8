# The text of each asset becomes a variable of its name, and so a literal in assets.cc.
foreach(asset chart.css drawing.css gallery.js page.css page.html page.js tables.js)
  file(READ assets/${asset} ${asset})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS assets/${asset})
endforeach()
configure_file(assets.cc.in assets.cc @ONLY)

arcwise_library(report
  SOURCES ${CMAKE_CURRENT_BINARY_DIR}/assets.cc breakdown_tables.cc chart.cc diagram.cc escape.cc
          gallery.cc json.cc leaderboard.cc page.cc picture.cc plots.cc report.cc scale.cc study.cc
          svg.cc svg_drawing.cc table.cc text_drawing.cc tikz_drawing.cc
  PUBLIC arcwise_eval
  PRIVATE ICU::uc nlohmann_json::nlohmann_json)
