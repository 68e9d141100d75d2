web_support = static_library('web-support', 'support.c', link_with: model_support, dependencies: web_dep)

keys = executable('test-keys', 'test-keys.c', link_with: storage_support, dependencies: [web_dep, games_dep])
test('keys', keys, suite: 'web', kwargs: test_options)

foreach name : ['limits', 'routes', 'secrecy']
  program = executable('test-' + name, 'test-' + name + '.c', link_with: web_support, dependencies: web_dep)
  test(name, program, suite: 'web', depends: catalogues, kwargs: test_options)
endforeach

test('host', python, args: files('test_host.py'), depends: hexholm_cli, env: test_env, suite: 'web', timeout: 300)
