web_support = static_library('web-support', 'support.c', link_with: model_support, dependencies: web_dep)

foreach name : ['keys', 'limits', 'routes', 'secrecy']
  program = executable('test-' + name, 'test-' + name + '.c', link_with: web_support, dependencies: web_dep)
  test(name, program, suite: 'web', depends: catalogues, kwargs: test_options)
endforeach

test('host', python, args: files('test_host.py'), depends: hexholm_cli, env: test_env, suite: 'web', timeout: 300)
