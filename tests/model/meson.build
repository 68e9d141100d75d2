model_tests = [
  'statistics',
]

foreach name : model_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [model_dep])
  test(name, program, suite: 'model', kwargs: test_options)
endforeach
