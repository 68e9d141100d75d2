house_sources = files(
  'agenda.c',
  'check.c',
  'choices.c',
  'compile.c',
  'describe.c',
  'effects.c',
  'grammar.c',
  'holdings.c',
  'items.c',
  'keys.c',
  'library.c',
  'measures.c',
  'parser.c',
  'plan.c',
  'possible.c',
  'rule-list.c',
  'source-file.c',
  'source.c',
  'verbs.c',
  'vocabulary.c',
)

house_deps = [rules_dep, variants_dep, words_dep, gio, rule_resources]
house_lib = static_library('house', house_sources, dependencies: house_deps)
house_dep = declare_dependency(link_with: house_lib, dependencies: house_deps)
