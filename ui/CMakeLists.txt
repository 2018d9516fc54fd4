find_sources(sources *.cpp *.h)
add_library(ui STATIC ${sources})
compile_by_folder(ui ${sources})
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_link_libraries(ui PUBLIC strategies story replay samples storage workshop resources Qt6::Widgets Qt6::Svg PRIVATE Qt6::Charts)
target_compile_definitions(ui PUBLIC QT_NO_KEYWORDS)
target_precompile_headers(ui PRIVATE <QtWidgets> <fmt/format.h> <algorithm> <filesystem> <ranges>
                          <stop_token> <thread>)
# Qt does the heavy work, and -O1 halves the time to build. ccache needs the second flag.
target_compile_options(ui PRIVATE $<$<CXX_COMPILER_ID:GNU>:$<$<CONFIG:Release>:-O1> -fpch-preprocess>)
