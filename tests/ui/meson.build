# The parts of the window that need no display.
fake_pulse = shared_library('pulse-simple', 'fake-pulse.c', soversion: '0', dependencies: glib)
foreach name : ['chart-data', 'drawing-threads', 'help', 'sound']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    compiled_schemas,
    link_with: name == 'sound' ? fake_pulse : [],
    dependencies: ui_dep,
  )
  test(name, program, suite: 'ui', kwargs: test_options)
endforeach
