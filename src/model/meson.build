model_sources = files(
  'game-computers.c',
  'game-history.c',
  'game-offers.c',
  'game-view.c',
  'game.c',
  'log.c',
  'statistics.c',
  'story.c',
)

model_deps = [record_dep, setup_dep, bots_dep, words_dep, render_dep, gio]
model_lib = static_library('model', model_sources, dependencies: model_deps)
model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
