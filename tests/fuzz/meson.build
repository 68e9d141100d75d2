# With -Dfuzz=true these are libFuzzer programs (see build-aux/fuzz). Otherwise each runs on its kept inputs.
foreach name : ['game-file', 'move-text', 'pioneers-file', 'request', 'rule-file', 'scenario-file']
  source = 'fuzz-' + name + '.c'
  deps = name == 'request' ? declare_dependency(link_with: model_support, dependencies: web_dep) : games_dep
  if get_option('fuzz')
    executable('fuzz-' + name, source, dependencies: deps, link_args: '-fsanitize=fuzzer')
  else
    program = executable('fuzz-' + name, source, 'replay.c', dependencies: deps)
    test(name, program, args: [meson.current_source_dir() / name], suite: 'fuzz', kwargs: test_options)
  endif
endforeach
