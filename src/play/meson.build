play_sources = files(
  'evening-tally.c',
  'rematch.c',
  'tips.c',
)

play_deps = [model_dep, storage_dep]
play_lib = static_library('play', play_sources, dependencies: play_deps)
play_dep = declare_dependency(link_with: play_lib, dependencies: play_deps)
