bots_sources = files(
  'bargain.c',
  'belief.c',
  'bot.c',
  'chance.c',
  'chart.c',
  'choice.c',
  'coach-cards.c',
  'coach-land.c',
  'coach-score.c',
  'coach-sites.c',
  'coach.c',
  'desertion.c',
  'economy.c',
  'estate.c',
  'estimate.c',
  'evaluation.c',
  'island.c',
  'land.c',
  'lookahead.c',
  'map-use.c',
  'match.c',
  'network.c',
  'picks.c',
  'plan.c',
  'playout.c',
  'race.c',
  'resign.c',
  'route-room.c',
  'search.c',
  'simulation.c',
  'talks.c',
  'trading.c',
  'trial.c',
  'weights.c',
  'win-bound.c',
  'win.c',
)

bots_deps = [rules_dep, variants_dep, setup_dep, libm]
# Fused multiplications round differently, and a computer player must choose alike on every machine.
bots_args = cc.get_supported_arguments('-ffp-contract=off')
bots_lib = static_library('bots', bots_sources, c_args: bots_args, dependencies: bots_deps)
bots_dep = declare_dependency(link_with: bots_lib, dependencies: bots_deps)
