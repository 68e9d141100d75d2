cli_tests = [
  'commands',
]

foreach name : cli_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [gio])
  test(name, program, suite: 'cli', kwargs: test_options, depends: hexholm_cli)
endforeach

test('scripts', python, args: files('test_scripts.py'), depends: hexholm_cli, env: test_env, suite: 'cli', timeout: 300)
