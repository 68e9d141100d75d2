variants_sources = files(
)

variants_deps = [rules_dep]
variants_lib = static_library('variants', variants_sources, dependencies: variants_deps)
variants_dep = declare_dependency(link_with: variants_lib, dependencies: variants_deps)
