play_tests = [
  'layout-editor',
  'new-game',
  'new-game-settings',
  'rematch',
  'scenario-document',
]

foreach name : play_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: play_dep)
  test(name, program, suite: 'play', depends: compiled_schemas, kwargs: test_options)
endforeach
