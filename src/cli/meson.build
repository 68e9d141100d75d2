cli_sources = files(
)

cli_deps = [record_dep, setup_dep, bots_dep, words_dep, render_dep, model_dep]
hexholm_cli = []
if cli_sources.length() > 0
  hexholm_cli = executable('hexholm-cli', cli_sources, dependencies: cli_deps, install: true)
endif
