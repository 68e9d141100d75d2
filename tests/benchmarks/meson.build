benchmarks = [
  'engine',
  'thinking',
]

foreach name : benchmarks
  program = executable('bench-' + name, 'bench-' + name + '.c', dependencies: model_dep)
  benchmark(name, program, env: test_env, timeout: 600)
endforeach

benchmark('opening', executable('bench-opening', 'bench-opening.c', dependencies: games_dep), env: test_env, timeout: 600)
