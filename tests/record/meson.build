games_dep = declare_dependency(
  link_with: static_library('games', 'games.c', dependencies: setup_dep),
  include_directories: '.',
  dependencies: setup_dep,
)

record_tests = [
  'cases',
  'history',
  'notation',
  'positions',
  'replay',
  'saves',
  'typed',
]

foreach name : record_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [games_dep, bots_dep])
  test(name, program, suite: 'record', kwargs: test_options)
endforeach
