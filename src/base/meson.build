base_sources = files(
  'catalog.c',
  'disk.c',
  'encoding.c',
  'folders.c',
  'key-values.c',
  'keyfile.c',
  'names.c',
  'plural.c',
  'seed.c',
  'text.c',
)

base_deps = [glib]
base_lib = static_library('base', base_sources, dependencies: base_deps, include_directories: includes)
base_dep = declare_dependency(link_with: base_lib, dependencies: base_deps, include_directories: includes)
