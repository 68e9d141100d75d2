storage_tests = [
  'autosave',
  'kills',
  'nothing-lost',
]

storage_support = static_library('storage-support', 'support.c', link_with: model_support, dependencies: [storage_dep, games_dep])

foreach name : storage_tests
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    link_with: storage_support,
    dependencies: [storage_dep, games_dep],
  )
  test(name, program, suite: 'storage', kwargs: test_options)
endforeach
