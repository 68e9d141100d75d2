rules_sources = files(
  'building.c',
  'cards.c',
  'decision.c',
  'event.c',
  'kit.c',
  'negotiation.c',
  'pieces.c',
  'placement.c',
  'play.c',
  'position.c',
  'production.c',
  'refusals.c',
  'robber.c',
  'route.c',
  'rules.c',
  'score.c',
  'spec.c',
  'state.c',
  'trade.c',
  'turn.c',
)

rules_deps = [board_dep]
rules_lib = static_library('rules', rules_sources, dependencies: rules_deps)
rules_dep = declare_dependency(link_with: rules_lib, dependencies: rules_deps)
