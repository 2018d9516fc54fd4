find_sources(sources *.cpp)
add_library(strategies STATIC ${sources})
target_link_libraries(strategies PUBLIC simulation)
