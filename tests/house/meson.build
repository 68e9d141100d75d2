house_tests = {
  'invented': ['../rules/invariants.c'],
  'language': [],
  'written-games': [],
}

foreach name, helpers : house_tests
  program = executable('test-' + name, 'test-' + name + '.c', helpers, dependencies: [games_dep, bots_dep])
  test(name, program, suite: 'house', kwargs: test_options)
endforeach
