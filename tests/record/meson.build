record_tests = [
]

foreach name : record_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [record_dep, setup_dep])
  test(name, program, suite: 'record', kwargs: test_options)
endforeach
