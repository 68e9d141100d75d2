ui_sources = files(
  'compat-accessibility.c',
  'compat-files.c',
  'compat.c',
  'drawing-threads.c',
  'installation.c',
  'language.c',
  'screen-reader.c',
  'sound.c',
  'synthesiser.c',
)

# Templates and style sheets, one bundle for each folder.
ui_resources = []

subdir('board')
subdir('widgets')
subdir('start')
subdir('table')
subdir('wizard')
subdir('editor')
subdir('rule-editor')
subdir('help')
subdir('stats')
subdir('phones')
subdir('app')

ui_deps = [play_dep, render_dep, web_dep, libqrencode, gtk, libadwaita, libm, dependency('dl')]
ui_lib = static_library('ui', ui_sources, ui_resources, dependencies: ui_deps)
# Whole, because only templates name some of the types, and nothing names the resources.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)

hexholm = executable(
  'hexholm',
  'app/main.c',
  compiled_schemas,
  link_depends: catalogues,
  dependencies: ui_dep,
  install: true,
)
