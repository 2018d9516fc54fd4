find_package(fmt REQUIRED)

# Qt does the heavy work, and -O1 halves the time to build. ccache needs the second flag.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options($<$<CONFIG:Release>:-O1> -fpch-preprocess)
endif()

# One precompiled header serves every folder. It is made with only the definitions that all of them
# have, since a compiler rejects it where one is missing.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(ui_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(ui_precompiled PRIVATE Qt6::Widgets fmt::fmt)
target_compile_definitions(ui_precompiled PRIVATE QT_NO_KEYWORDS)
target_precompile_headers(ui_precompiled PRIVATE <QtWidgets> <fmt/format.h> <algorithm> <filesystem>
                          <ranges> <stop_token> <thread>)

# AUTOMOC would make each folder wait until those below it are linked, and compile one more file for
# each. Here moc waits for nothing, and its output joins the folder's own. It reads only headers.
function(compile_with_moc target folder)
  find_sources(headers ${folder}/*.h)
  qt_wrap_cpp(generated ${headers} OPTIONS --no-notes)
  add_custom_target(${target}_moc DEPENDS ${generated})
  add_dependencies(${target} ${target}_moc)
  target_sources(${target} PRIVATE ${generated})
  set_source_files_properties(${generated} PROPERTIES UNITY_GROUP ${folder})
endfunction()

function(add_ui_folder name)
  add_folder(${name} PREFIX ui_ ${ARGN})
  target_compile_definitions(ui_${name} PUBLIC QT_NO_KEYWORDS)
  target_precompile_headers(ui_${name} REUSE_FROM ui_precompiled)
  compile_with_moc(ui_${name} ${name})
endfunction()

add_ui_folder(common PUBLIC world files resources Qt6::Widgets PRIVATE Qt6::Svg)

# Documents, which know of no workspace and no view.
add_ui_folder(drawing PUBLIC ui_common)
add_ui_folder(timeline PUBLIC ui_drawing story)
add_ui_folder(map PUBLIC ui_timeline replay)
add_ui_folder(charts PUBLIC ui_timeline replay samples search sweep PRIVATE Qt6::Charts)
add_ui_folder(report PUBLIC ui_charts ui_map storage)
add_ui_folder(slides PUBLIC ui_map)
add_ui_folder(export PUBLIC ui_report ui_slides)
add_ui_folder(handout PUBLIC ui_report workshop)
add_ui_folder(web PUBLIC ui_handout)

# Parts of views.
add_ui_folder(workspace PUBLIC ui_common replay story)
add_ui_folder(exporter PUBLIC ui_export)
add_ui_folder(findings PUBLIC ui_charts)
add_ui_folder(experiments PUBLIC ui_workspace ui_charts)
add_ui_folder(player PUBLIC ui_workspace ui_charts ui_map)
add_ui_folder(inspector PUBLIC ui_workspace)
add_ui_folder(editor PUBLIC ui_workspace)
add_ui_folder(settings PUBLIC ui_workspace ui_charts)
add_ui_folder(designer PUBLIC ui_player ui_settings)
add_ui_folder(data PUBLIC ui_workspace ui_export)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
add_ui_folder(classroom PUBLIC ui_web ui_workspace classroom web PRIVATE Qt6::Network ${QRCODEGEN_LIBRARY})
add_ui_folder(teaching PUBLIC ui_classroom ui_exporter)

# Views. None is linked to another.
add_ui_folder(lessons PUBLIC ui_editor ui_findings ui_player ui_settings ui_teaching)
add_ui_folder(explore PUBLIC ui_data ui_designer ui_editor ui_experiments ui_exporter ui_inspector)
add_ui_folder(tuning PUBLIC ui_experiments ui_exporter ui_findings ui_settings)
add_ui_folder(breaking PUBLIC ui_experiments ui_exporter ui_findings)
add_ui_folder(history PUBLIC ui_data ui_experiments)

add_ui_folder(window PUBLIC ui_lessons ui_explore ui_tuning ui_breaking ui_history)
