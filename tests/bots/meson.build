bots_tests = [
  'choices',
  'evaluation',
  'expert',
  'islands',
  'secrets',
  'simulation',
  'wins',
]

foreach name : bots_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [bots_dep, record_dep])
  test(name, program, suite: 'bots', kwargs: test_options)
endforeach

# Not a test: it writes src/bots/weights.c. See docs/computer-players.md.
# The learner uses this processor's vector instructions, which changes none of its numbers.
learner = static_library(
  'learner',
  'learner.c',
  c_args: [bots_args, cc.get_supported_arguments('-march=native', '-fno-math-errno', '-fno-lto')],
  dependencies: bots_dep,
  build_by_default: false,
)
executable('train', 'train.c', 'self-play.c', link_with: learner, dependencies: bots_dep, build_by_default: false)
