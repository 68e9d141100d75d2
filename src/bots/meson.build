bots_sources = files(
  'belief.c',
  'bot.c',
  'coach-cards.c',
  'coach-land.c',
  'coach-score.c',
  'coach-sites.c',
  'coach.c',
  'desertion.c',
  'estimate.c',
  'evaluation.c',
  'feature.c',
  'land.c',
  'map-use.c',
  'match.c',
  'network.c',
  'plan.c',
  'resign.c',
  'search.c',
  'simulation.c',
  'trading.c',
  'trial.c',
  'weights.c',
)

bots_deps = [rules_dep, variants_dep, setup_dep, libm]
bots_lib = static_library('bots', bots_sources, dependencies: bots_deps)
bots_dep = declare_dependency(link_with: bots_lib, dependencies: bots_deps)
