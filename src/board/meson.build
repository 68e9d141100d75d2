board_sources = files(
  'board.c',
  'place-names.c',
  'text.c',
)

board_deps = [glib, libm]
board_lib = static_library('board', board_sources, dependencies: board_deps, include_directories: includes)
board_dep = declare_dependency(link_with: board_lib, dependencies: board_deps, include_directories: includes)
