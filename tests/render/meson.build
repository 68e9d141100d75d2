render_tests = [
  'drawing',
  'game-signs',
  'line-breaks',
  'scene',
]

foreach name : render_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [render_dep, setup_dep])
  test(name, program, suite: 'render', kwargs: test_options)
endforeach
