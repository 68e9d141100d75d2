render_sources = files(
  'drawing.c',
  'export.c',
  'figure.c',
  'geometry.c',
  'ground.c',
  'halo.c',
  'look.c',
  'palette.c',
  'scene.c',
  'svg.c',
)

render_deps = [board_dep, rules_dep, gio, libm, cairo, pangocairo, librsvg, art_resources]
render_lib = static_library('render', render_sources, dependencies: render_deps)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
