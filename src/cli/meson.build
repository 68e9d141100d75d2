cli_sources = files(
  'host.c',
  'import.c',
  'interpreter.c',
  'main.c',
  'options.c',
  'render.c',
  'sheet.c',
  'shell.c',
  'simulate.c',
)

cli_deps = [record_dep, setup_dep, bots_dep, words_dep, render_dep, play_dep, web_dep]
hexholm_cli = executable('hexholm-cli', cli_sources, dependencies: cli_deps, install: true)
