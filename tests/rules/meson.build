rules_tests = {
  'board': [],
  'dice': ['../record/games.c'],
  'random-play': ['invariants.c', '../record/games.c'],
  'secrets': ['../record/games.c'],
}

foreach name, helpers : rules_tests
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    helpers,
    dependencies: [record_dep, setup_dep, words_dep, libm],
  )
  test(name, program, suite: 'rules', kwargs: test_options)
endforeach
