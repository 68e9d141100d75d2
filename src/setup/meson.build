setup_sources = files(
)

setup_deps = [rules_dep, variants_dep, record_dep, gio, scenario_resources]
setup_lib = static_library('setup', setup_sources, dependencies: setup_deps)
setup_dep = declare_dependency(link_with: setup_lib, dependencies: setup_deps)
