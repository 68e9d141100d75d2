board_sources = files(
)

board_deps = [glib, libm]
board_lib = static_library('board', board_sources, dependencies: board_deps, include_directories: includes)
board_dep = declare_dependency(link_with: board_lib, dependencies: board_deps, include_directories: includes)
