play_tests = [
  'balance',
  'layout-editor',
  'new-game',
  'new-game-settings',
  'rematch',
  'rule-document',
  'scenario-document',
  'scenario-keys',
  'setup-sheet',
]

foreach name : play_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: play_dep)
  test(name, program, suite: 'play', depends: compiled_schemas, kwargs: test_options)
endforeach

table_support = static_library('table-support', 'table-support.c', link_with: model_support, dependencies: play_dep)

foreach name : ['advice', 'every-move', 'hot-seat', 'move-input', 'repeat-guard', 'rule-signs', 'secrets', 'trading', 'written-rules']
  program = executable('test-' + name, 'test-' + name + '.c', link_with: table_support, dependencies: play_dep)
  test(name, program, suite: 'play', depends: catalogues, kwargs: test_options)
endforeach
