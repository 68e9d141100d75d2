model_tests = [
  'computers',
  'game',
  'secrets',
  'statistics',
]

model_support = static_library('model-support', 'support.c', '../record/games.c', dependencies: storage_dep)

foreach name : model_tests
  program = executable('test-' + name, 'test-' + name + '.c', link_with: model_support, dependencies: storage_dep)
  test(name, program, suite: 'model', kwargs: test_options)
endforeach
