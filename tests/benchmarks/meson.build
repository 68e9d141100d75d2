benchmarks = [
  'engine',
  'islands',
  'review',
  'thinking',
]

foreach name : benchmarks
  program = executable('bench-' + name, 'bench-' + name + '.c', dependencies: storage_dep)
  benchmark(name, program, env: test_env, timeout: 600)
endforeach

signature = executable('bench-signature', 'bench-signature.c', dependencies: storage_dep)
benchmark('signature', signature, env: test_env, timeout: 600)
# Only random players are held to theirs: the others may learn, and depend on the C library's rounding.
test('signature', signature, args: ['random', '6fc631fb7128'], env: test_env, suite: 'bots', timeout: 120)

benchmark('opening', executable('bench-opening', 'bench-opening.c', dependencies: games_dep), env: test_env, timeout: 600)

window_tools = [
  executable('window-probe', 'window-probe.c', compiled_schemas, dependencies: ui_dep),
  shared_module('first-frame', 'first-frame.c', dependencies: [gtk, dependency('dl')]),
]
benchmark(
  'window',
  system_python,
  args: files('bench_window.py'),
  depends: [hexholm, window_tools],
  env: test_env,
  timeout: 900,
)

benchmark(
  'phones',
  system_python,
  args: files('bench_phones.py'),
  depends: [hexholm_cli, executable('phones-probe', 'phones-probe.c', compiled_schemas, dependencies: ui_dep)],
  env: test_env,
  timeout: 900,
)
