add_compile_definitions(IDEMSIM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                        IDEMSIM_FOLDER_LINKS="${IDEMSIM_FOLDER_LINKS}")

if(IDEMSIM_FUZZ)
  file(GLOB sources CONFIGURE_DEPENDS fuzz/*.cpp)
  add_executable(fuzzer ${sources})
  target_link_libraries(fuzzer PRIVATE strategies samples sweep workshop)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  return()
endif()

add_subdirectory(portable)
if(IDEMSIM_ENGINE_ONLY)
  return()
endif()

find_package(SQLite3 REQUIRED)
add_subdirectory(bench)

find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)

# Tests take longer to compile than to run, so they are built unoptimised, a folder at a time.
if(NOT MSVC)
  add_compile_options(-O0)
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC strategies story replay samples storage workshop SQLite::SQLite3 Qt6::Test)
# Qt's `forever` would replace Duration::forever. Write Q_SLOTS for `slots`.
target_compile_definitions(test_support PUBLIC QT_NO_KEYWORDS)
set_target_properties(test_support PROPERTIES UNITY_BUILD ON)

# One executable from the sources in some folders. Each FOLDER/NAME_test.cpp is the ctest entry
# FOLDER/NAME. moc needs the file names within one executable to differ.
function(add_suites target main)
  add_executable(${target} ${main})
  target_link_libraries(${target} PRIVATE test_support)
  set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(folder ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
    foreach(source ${sources})
      if(source MATCHES "^(.*)_test\\.cpp$")
        add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
      endif()
    endforeach()
  endforeach()
endfunction()

add_suites(engine_tests support/engine_main.cpp
  kernel scenario world scoring strategies handlers evidence story experiments results lessons released)

if(IDEMSIM_SERVER_TESTS)
  add_suites(server_tests support/engine_main.cpp servers)
  target_link_libraries(server_tests PRIVATE Qt6::Network httplib)
  target_compile_definitions(server_tests PRIVATE IDEMSIM_BUILD_DIR="${PROJECT_BINARY_DIR}")
  add_dependencies(server_tests idemsim)
  foreach(client hiredis mariadb pq rabbitmq)
    find_library(${client}_LIBRARY ${client} REQUIRED)
    target_link_libraries(server_tests PRIVATE ${${client}_LIBRARY})
  endforeach()
endif()

file(GLOB sources CONFIGURE_DEPENDS ui/*.cpp app/*.cpp classroom/*.cpp)
if(IDEMSIM_WINDOW AND sources)
  add_suites(window_tests support/window/window_main.cpp ui app classroom)
  target_link_libraries(window_tests PRIVATE ui_window Qt6::Network httplib)
  target_compile_definitions(window_tests PRIVATE IDEMSIM_PROGRAM="$<TARGET_FILE:idemsim>")
  add_dependencies(window_tests idemsim)
  add_test(NAME ui/learn_view_scaled COMMAND window_tests ui/learn_view aClickerPresentsEveryLesson)
  set_tests_properties(ui/learn_view_scaled PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)
endif()
