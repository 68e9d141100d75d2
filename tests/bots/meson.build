bots_tests = [
  'choices',
  'secrets',
  'simulation',
]

foreach name : bots_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [bots_dep, record_dep])
  test(name, program, suite: 'bots', kwargs: test_options)
endforeach

# Not a test: it writes src/bots/weights.c. See docs/computer-players.md.
executable('train', 'train.c', 'learner.c', dependencies: bots_dep, build_by_default: false)
