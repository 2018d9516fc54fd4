find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Boost REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

find_sources(sources *.cpp)
add_library(simulation STATIC ${sources})
target_link_libraries(simulation
  PUBLIC fmt::fmt tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json SQLite::SQLite3
         Threads::Threads
  PRIVATE Boost::headers ${CSV_LIBRARY} ${XLSXWRITER_LIBRARY})
set_source_files_properties(kernel/version.cpp PROPERTIES
  COMPILE_DEFINITIONS IDEMSIM_VERSION="${PROJECT_VERSION}")

# The event loop crosses every file of world/, so they are compiled as one and inlined together.
file(GLOB world CONFIGURE_DEPENDS world/*.cpp)
set_target_properties(simulation PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${world} scoring/ledger.cpp scoring/metrics.cpp scoring/histogram.cpp
  kernel/delay.cpp PROPERTIES UNITY_GROUP world)
foreach(folder scenario story experiments results lessons)
  file(GLOB group CONFIGURE_DEPENDS ${folder}/*.cpp)
  set_source_files_properties(${group} PROPERTIES UNITY_GROUP ${folder})
endforeach()
