# An object library, so that the embedded files register themselves in whatever links it.
add_library(embedded OBJECT)
target_link_libraries(embedded PUBLIC Qt6::Core)
set_target_properties(embedded PROPERTIES LINKER_LANGUAGE CXX)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     *.toml *.md *.svg *.png *.css *.java *.lua *.sql *.html *.js)
set(entries "")
foreach(file IN LISTS files)
  string(APPEND entries "<file alias=\"${file}\">${CMAKE_CURRENT_SOURCE_DIR}/${file}</file>\n")
endforeach()

file(GLOB catalogues CONFIGURE_DEPENDS translations/*_zh_CN.ts)
if(catalogues)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogues}
                     COMMAND Qt6::lrelease -silent ${catalogues} -qm ${compiled})
  string(APPEND entries "<file alias=\"zh_CN.qm\">${compiled}</file>\n")
endif()

set(index ${CMAKE_CURRENT_BINARY_DIR}/embedded.qrc)
file(CONFIGURE OUTPUT ${index} CONTENT "<RCC><qresource prefix=\"/idemsim\">\n${entries}</qresource></RCC>\n")
add_custom_command(OUTPUT embedded.cpp DEPENDS ${index} ${files} ${compiled}
                   COMMAND Qt6::rcc --name embedded --output embedded.cpp ${index})
target_sources(embedded PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)

add_library(resources INTERFACE)
target_link_libraries(resources INTERFACE embedded $<TARGET_OBJECTS:embedded>)
