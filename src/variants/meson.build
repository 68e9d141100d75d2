variants_sources = files(
  'catalogue.c',
  'coalitions.c',
  'd12.c',
  'dice-deck.c',
  'flock.c',
  'free-order.c',
  'friendly-robber.c',
  'hidden-tiles.c',
  'home-islands.c',
  'home.c',
  'island-bonus.c',
  'link-moving.c',
  'mechanic-helpers.c',
  'numberless.c',
  'oasis.c',
  'one-card-per-player.c',
  'open-hands.c',
  'port-blockade.c',
  'port-choice.c',
  'real-dice.c',
  'road-moving.c',
  'ships.c',
  'siege.c',
  'special-build.c',
  'two-twelve.c',
)

variants_deps = [rules_dep]
variants_lib = static_library('variants', variants_sources, dependencies: variants_deps)
variants_dep = declare_dependency(link_with: variants_lib, dependencies: variants_deps)
