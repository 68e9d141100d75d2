render_sources = files(
  'drawing.c',
  'export.c',
  'figure.c',
  'geometry.c',
  'ground.c',
  'line-breaks.c',
  'look.c',
  'look-discs.c',
  'look-halos.c',
  'look-pieces.c',
  'look-signs.c',
  'palette.c',
  'scene.c',
  'scene-figures.c',
  'sheet.c',
  'svg.c',
)

render_deps = [board_dep, rules_dep, gio, libm, cairo, pangocairo, librsvg, art_resources]
render_lib = static_library('render', render_sources, dependencies: render_deps)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
