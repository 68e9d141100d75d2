window_tests = [
  'board',
  'coach',
  'coalitions',
  'compat',
  'hand_over',
  'panels',
  'keyboard',
  'table',
  'five_islands',
  'wizard',
  'languages',
  'pseudo_language',
  'help',
  'editor',
  'rule_editor',
  'saving',
  'opening',
  'start_page',
  'orca',
  'sound',
  'wayland',
  'shortcuts',
]

probes = []
foreach name : ['board-probe', 'compat-probe']
  probes += executable(name, name + '.c', compiled_schemas, link_with: ui_lib, dependencies: ui_deps)
endforeach
probes += executable('drag-probe', 'drag-probe.c', dependencies: gtk)

# The harness preloads it wherever it has been built.
true_extents = shared_module('true-extents', 'true-extents.c', dependencies: gtk, build_by_default: false)
if gtk.version().version_compare('>= 4.10')
  probes += true_extents
endif
alias_target('window-test-programs', hexholm, hexholm_cli, probes)

# The system's interpreter, because that is where distributions put dbus-python.
system_python = find_program('/usr/bin/python3', 'python3')
foreach name : window_tests
  test(
    name,
    system_python,
    args: files('test_' + name + '.py'),
    depends: [hexholm, hexholm_cli, probes, catalogues],
    suite: 'window',
    kwargs: test_options + {'timeout': 900},
  )
endforeach

# Not in the suite `window`, which also runs on the new stack: the page has nothing to do with GTK.
foreach name : ['phones', 'phone_page', 'phone_rules']
  test(
    name,
    system_python,
    args: files('test_' + name + '.py'),
    depends: [hexholm, hexholm_cli, probes, catalogues],
    suite: 'browser',
    kwargs: test_options + {'timeout': 900},
  )
endforeach

# First in the queue, because it builds the project twice.
test(
  'install',
  system_python,
  args: files('test_install.py'),
  env: test_env,
  protocol: 'tap',
  priority: 10,
  timeout: 1200,
  suite: 'install',
)
