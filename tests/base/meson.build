test(
  'catalog',
  executable('test-catalog', 'test-catalog.c', dependencies: base_dep),
  depends: catalogues,
  suite: 'base',
  kwargs: test_options,
)
