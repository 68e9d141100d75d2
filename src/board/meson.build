board_sources = files(
  'board.c',
  'place-names.c',
)

board_deps = [base_dep, libm]
board_lib = static_library('board', board_sources, dependencies: board_deps)
board_dep = declare_dependency(link_with: board_lib, dependencies: board_deps)
