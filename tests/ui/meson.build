# The parts of the window that need no display.
foreach name : ['chart-data', 'help', 'sound']
  program = executable('test-' + name, 'test-' + name + '.c', compiled_schemas, dependencies: ui_dep)
  test(name, program, suite: 'ui', kwargs: test_options)
endforeach
