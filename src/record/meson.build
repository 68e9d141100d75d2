record_sources = files(
)

record_deps = [rules_dep, variants_dep]
record_lib = static_library('record', record_sources, dependencies: record_deps)
record_dep = declare_dependency(link_with: record_lib, dependencies: record_deps)
