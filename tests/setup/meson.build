setup_tests = [
  'deal',
  'layout',
  'map-edit',
  'pioneers',
  'scenario-file',
]

foreach name : setup_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [setup_dep])
  test(name, program, suite: 'setup', kwargs: test_options)
endforeach
