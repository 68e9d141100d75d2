model_sources = files(
  'bot-runner.c',
  'decision-cost.c',
  'fortunes.c',
  'game-history.c',
  'game-players.c',
  'game-review.c',
  'game.c',
  'heading.c',
  'log.c',
  'mistakes.c',
  'seat-view-actions.c',
  'seat-view.c',
  'sight.c',
  'statistics.c',
)

model_deps = [record_dep, setup_dep, bots_dep, words_dep, render_dep, gio]
model_lib = static_library('model', model_sources, dependencies: model_deps)
model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
