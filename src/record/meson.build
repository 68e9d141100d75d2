record_sources = files(
  'game-file.c',
  'history.c',
  'kit-keys.c',
  'labels-read.c',
  'notation.c',
  'position-read.c',
  'position-write.c',
  'record.c',
  'reveals.c',
  'rows.c',
  'rules-read.c',
  'target.c',
)

record_deps = [rules_dep, variants_dep, house_dep]
record_lib = static_library('record', record_sources, dependencies: record_deps)
record_dep = declare_dependency(link_with: record_lib, dependencies: record_deps)
