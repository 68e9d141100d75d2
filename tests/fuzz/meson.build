# With -Dfuzz=true these are libFuzzer programs (see build-aux/fuzz). Otherwise each runs on its kept inputs.
foreach name : ['game-file', 'move-text', 'pioneers-file', 'rule-file', 'scenario-file']
  source = 'fuzz-' + name + '.c'
  if get_option('fuzz')
    executable('fuzz-' + name, source, dependencies: games_dep, link_args: '-fsanitize=fuzzer')
  else
    program = executable('fuzz-' + name, source, 'replay.c', dependencies: games_dep)
    test(name, program, args: [meson.current_source_dir() / name], suite: 'fuzz', kwargs: test_options)
  endif
endforeach
