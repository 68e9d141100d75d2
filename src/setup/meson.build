setup_sources = files(
  'choices.c',
  'collection.c',
  'deal.c',
  'layout.c',
  'map-edit.c',
  'map-island.c',
  'map-read.c',
  'map-upkeep.c',
  'own-rules.c',
  'pioneers-file.c',
  'pioneers-hexes.c',
  'pioneers-map.c',
  'pioneers.c',
  'position.c',
  'review.c',
  'scenario-read.c',
  'scenario-write.c',
  'scenario.c',
  'setup.c',
  'spiral.c',
  'suggest.c',
  'survey.c',
  'winnable.c',
)

setup_deps = [rules_dep, variants_dep, record_dep, gio, scenario_resources]
setup_lib = static_library('setup', setup_sources, dependencies: setup_deps)
setup_dep = declare_dependency(link_with: setup_lib, dependencies: setup_deps)
