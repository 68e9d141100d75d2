benchmarks = [
]

foreach name : benchmarks
  program = executable('bench-' + name, 'bench-' + name + '.c', dependencies: model_dep)
  benchmark(name, program, env: test_env, timeout: 600)
endforeach
