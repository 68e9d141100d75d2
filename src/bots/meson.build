bots_sources = files(
)

bots_deps = [rules_dep, variants_dep, setup_dep]
bots_lib = static_library('bots', bots_sources, dependencies: bots_deps)
bots_dep = declare_dependency(link_with: bots_lib, dependencies: bots_deps)
