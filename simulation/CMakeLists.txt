find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Boost REQUIRED)
find_package(Threads REQUIRED)
find_package(Lua 5.4 EXACT REQUIRED)
add_library(lua INTERFACE)
target_include_directories(lua SYSTEM INTERFACE ${LUA_INCLUDE_DIR})
target_link_libraries(lua INTERFACE ${LUA_LIBRARIES})

# The engine.
add_folder(kernel PUBLIC fmt::fmt Boost::headers Threads::Threads)
set_source_files_properties(kernel/version.cpp PROPERTIES
  COMPILE_DEFINITIONS IDEMSIM_VERSION="${PROJECT_VERSION}" SKIP_UNITY_BUILD_INCLUSION ON)
add_folder(trace PUBLIC kernel)
add_folder(language PUBLIC trace PRIVATE lua)
add_folder(scenario PUBLIC language tomlplusplus::tomlplusplus)
add_folder(plan PUBLIC scenario)
add_folder(scoring PUBLIC plan)
add_folder(world PUBLIC scoring)
inline_freely(scoring)
inline_freely(world)
add_folder(sandbox PUBLIC language PRIVATE lua)
add_folder(handlers PUBLIC world sandbox)
inline_freely(sandbox)
# It makes dozens of small calls into the Lua library for each execution.
target_compile_options(sandbox PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-plt>)
inline_freely(handlers)
add_folder(story PUBLIC trace)
add_folder(replay PUBLIC world)

if(IDEMSIM_ENGINE_ONLY)
  return()
endif()

find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

# Analysis.
add_folder(files PUBLIC scenario)
add_folder(tables PUBLIC world files nlohmann_json::nlohmann_json)
add_folder(samples PUBLIC scenario PRIVATE ${CSV_LIBRARY} nlohmann_json::nlohmann_json)
add_folder(odds PUBLIC tables)
add_folder(sweep PUBLIC odds)
add_folder(search PUBLIC tables)

add_folder(storage PUBLIC sweep PRIVATE SQLite::SQLite3 ${CSV_LIBRARY} ${XLSXWRITER_LIBRARY})
# g++ 16 warns falsely that fmt's table of digits is at address zero.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
  target_compile_options(storage PRIVATE -Wno-array-bounds)
endif()
add_folder(workshop PUBLIC search replay)

# A class that takes part from browsers.
find_package(PkgConfig REQUIRED)
pkg_check_modules(HTTPLIB REQUIRED cpp-httplib<0.12)
find_library(HTTPLIB_LIBRARY cpp-httplib REQUIRED)
add_library(httplib INTERFACE)
target_compile_options(httplib INTERFACE ${HTTPLIB_CFLAGS})
target_link_libraries(httplib INTERFACE ${HTTPLIB_LIBRARY})
add_folder(web PUBLIC kernel PRIVATE httplib)
add_folder(classroom PUBLIC workshop storage)
