model_tests = [
  'bot-runner',
  'game',
  'negotiation',
  'review',
  'seat-view',
  'statistics',
]

model_support = static_library('model-support', 'support.c', '../record/games.c', dependencies: model_dep)

foreach name : model_tests
  program = executable('test-' + name, 'test-' + name + '.c', link_with: model_support, dependencies: model_dep)
  test(name, program, suite: 'model', kwargs: test_options)
endforeach
