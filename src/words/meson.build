words_sources = files(
  'kit-words.c',
  'terms.c',
  'words.c',
)

words_deps = [rules_dep]
words_lib = static_library('words', words_sources, dependencies: words_deps)
words_dep = declare_dependency(link_with: words_lib, dependencies: words_deps)
