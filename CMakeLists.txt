cmake_minimum_required(VERSION 3.25)
project(idemsim VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Simulator and visualizer for idempotency strategies")

option(IDEMSIM_WINDOW "Build the program; without it, only the engine" ON)
option(IDEMSIM_ENGINE_ONLY "Build nothing that needs Qt, SQLite, CSV or Excel" OFF)
option(IDEMSIM_TESTS "Build the tests and the benchmark" ON)
option(IDEMSIM_SERVER_TESTS "Also build the tests that need real servers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(NOT MSVC)
  # Fused multiply-adds would make a run's results depend on the processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wnon-virtual-dtor
                      -ffp-contract=off)
endif()
include_directories(${PROJECT_SOURCE_DIR})
# moc 6.4 cannot parse libstdc++'s <concepts>, and has no need to: this is its include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

# Every source file under the calling folder, so that a new one needs no line here.
macro(find_sources variable)
  file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS ${ARGN})
endmacro()

# Library headers take most of the time to compile, so each subfolder is compiled as one file.
function(compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

include(CheckCXXCompilerFlag)
# For the event loop, which is many small calls that -O2 leaves as calls.
function(inline_freely target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    set(flags -O3 -finline-limit=1000 --param=inline-unit-growth=200
              --param=large-function-growth=400)
    # On x86, g++ clears and copies small structs with `rep`, which is slow to start.
    set(loops vector_loop:1024:noalign,libcall:-1:noalign)
    check_cxx_compiler_flag(-mmemset-strategy=${loops} HAS_MEMSET_STRATEGY)
    if(HAS_MEMSET_STRATEGY)
      list(APPEND flags -mmemset-strategy=${loops} -mmemcpy-strategy=${loops})
    endif()
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:${flags}>")
  endif()
endfunction()

# A subfolder as a library of its own, linked to the libraries that follow. It may include only the
# folders that it is linked to, directly or not: tests/evidence/layering_test.cpp reads this list.
set(IDEMSIM_FOLDER_LINKS ${PROJECT_BINARY_DIR}/folder-links.txt)
file(WRITE ${IDEMSIM_FOLDER_LINKS} "")
# The library has the folder's name, after the PREFIX if one is given.
function(add_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" PREFIX "")
  set(target ${arg_PREFIX}${name})
  find_sources(sources ${name}/*.cpp ${name}/*.h)
  add_library(${target} STATIC ${sources})
  compile_by_folder(${target} ${sources})
  target_link_libraries(${target} ${arg_UNPARSED_ARGUMENTS})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  list(JOIN arg_UNPARSED_ARGUMENTS " " links)
  file(APPEND ${IDEMSIM_FOLDER_LINKS} "${folder} ${target} ${links}\n")
endfunction()

add_subdirectory(simulation)
add_subdirectory(strategies)
if(IDEMSIM_WINDOW AND NOT IDEMSIM_ENGINE_ONLY)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Network Svg LinguistTools)
  add_subdirectory(resources)
  add_subdirectory(ui)
  add_subdirectory(app)
  add_subdirectory(resources/packaging)
endif()
if(IDEMSIM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
