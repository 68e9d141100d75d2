rules_tests = [
]

foreach name : rules_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [rules_dep, variants_dep, record_dep, setup_dep])
  test(name, program, suite: 'rules', kwargs: test_options)
endforeach
