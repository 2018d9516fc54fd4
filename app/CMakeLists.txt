find_package(CLI11 REQUIRED)

find_sources(sources *.cpp)
add_executable(idemsim ${sources})
list(FILTER sources EXCLUDE REGEX "command_line")
compile_by_folder(idemsim ${sources})
target_link_libraries(idemsim PRIVATE strategies ui_breaking ui_export ui_handout ui_history
                      ui_window CLI11::CLI11)
target_compile_options(idemsim PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O1>)
