add_executable(pipeline_bare pipeline_bare.cpp)

add_executable(benchmark benchmark.cpp odds_benchmark.cpp)
target_link_libraries(benchmark PRIVATE strategies replay sweep search)
target_compile_definitions(benchmark PRIVATE IDEMSIM_BARE_LOOP="$<TARGET_FILE:pipeline_bare>"
                           IDEMSIM_BUILD_DIR="${PROJECT_BINARY_DIR}")

add_custom_target(benchmarks)
add_dependencies(benchmarks benchmark pipeline_bare)

file(GLOB sources CONFIGURE_DEPENDS window/*.cpp)
if(IDEMSIM_WINDOW AND sources)
  add_executable(window_benchmark ${sources})
  target_link_libraries(window_benchmark PRIVATE strategies ui_window)
  add_executable(class_benchmark classroom/class_benchmark.cpp)
  target_link_libraries(class_benchmark PRIVATE strategies ui_window httplib)
  target_compile_definitions(class_benchmark PRIVATE IDEMSIM_PROGRAM="$<TARGET_FILE:idemsim>")
  add_dependencies(class_benchmark idemsim)
  add_dependencies(benchmarks window_benchmark class_benchmark)
endif()
