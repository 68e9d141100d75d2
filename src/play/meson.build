play_sources = files(
  'balance.c',
  'evening-tally.c',
  'layout-editor-offers.c',
  'layout-editor.c',
  'layout-words.c',
  'new-game-players.c',
  'new-game-settings.c',
  'new-game-steps.c',
  'new-game.c',
  'rematch.c',
  'rule-groups.c',
  'scenario-document-edits.c',
  'scenario-document-files.c',
  'scenario-document.c',
  'scenario-draft.c',
  'tips.c',
)

play_deps = [model_dep, storage_dep]
play_lib = static_library('play', play_sources, dependencies: play_deps)
play_dep = declare_dependency(link_with: play_lib, dependencies: play_deps)
