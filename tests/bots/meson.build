bots_tests = [
]

foreach name : bots_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [bots_dep, record_dep])
  test(name, program, suite: 'bots', kwargs: test_options)
endforeach
