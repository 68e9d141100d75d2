model_sources = files(
  'autosave.c',
  'document.c',
  'game-computers.c',
  'game-history.c',
  'game-offers.c',
  'game-view.c',
  'game.c',
  'log.c',
  'saved-game.c',
  'saved-games.c',
  'store.c',
  'story.c',
  'statistics.c',
)

model_deps = [record_dep, setup_dep, bots_dep, words_dep, render_dep, gio]
model_lib = static_library('model', model_sources, dependencies: model_deps)
model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
