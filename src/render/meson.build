render_sources = files(
)

render_deps = [board_dep, rules_dep, cairo, pangocairo, librsvg, art_resources]
render_lib = static_library('render', render_sources, dependencies: render_deps)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
