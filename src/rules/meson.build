rules_sources = files(
)

rules_deps = [board_dep]
rules_lib = static_library('rules', rules_sources, dependencies: rules_deps)
rules_dep = declare_dependency(link_with: rules_lib, dependencies: rules_deps)
