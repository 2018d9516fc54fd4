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

list(FILTER sources EXCLUDE REGEX "kernel/version")
compile_by_folder(simulation ${sources})
# What the event loop calls is compiled with world/, so that it can be inlined there.
set_source_files_properties(scoring/ledger.cpp scoring/metrics.cpp scoring/histogram.cpp
  kernel/delay.cpp PROPERTIES UNITY_GROUP world)
