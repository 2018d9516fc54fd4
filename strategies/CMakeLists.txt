find_sources(sources *.cpp)
add_library(strategies STATIC ${sources})
compile_by_folder(strategies ${sources})
target_link_libraries(strategies PUBLIC world)
