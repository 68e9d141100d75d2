window_tests = [
]

# The system's interpreter, because that is where distributions put pyatspi.
system_python = find_program('/usr/bin/python3', 'python3')
foreach name : window_tests
  test(
    name,
    system_python,
    args: files('test_' + name + '.py'),
    depends: [hexholm, hexholm_cli],
    suite: 'window',
    kwargs: test_options,
  )
endforeach
