python = find_program('python3')

# g_test_build_filename(G_TEST_DIST, ...) starts at this folder.
test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'gc-friendly',
    'G_SLICE': 'always-malloc',
    'GSETTINGS_BACKEND': 'memory',
    'GIO_USE_VFS': 'local',
    # Not the user's own games and scenarios.
    'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
    'PYTHONDONTWRITEBYTECODE': '1',
    'HEXHOLM': meson.project_build_root() / 'src/ui/hexholm',
    'HEXHOLM_CLI': meson.project_build_root() / 'src/cli/hexholm-cli',
  },
)
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

test('layers', python, args: [files('check-layers.py'), meson.project_source_root() / 'src'], suite: 'source')

subdir('data')
subdir('base')
subdir('rules')
subdir('record')
subdir('house')
subdir('setup')
subdir('bots')
subdir('render')
subdir('model')
subdir('play')
subdir('storage')
subdir('web')
subdir('cli')
subdir('fuzz')
subdir('ui')
subdir('window')
subdir('benchmarks')
