storage_sources = files(
  'autosave.c',
  'document.c',
  'draft.c',
  'elsewhere.c',
  'game-writer.c',
  'games-folder.c',
  'saved-game.c',
  'saved-games.c',
)

storage_deps = [model_dep, gio]
storage_lib = static_library('storage', storage_sources, dependencies: storage_deps)
storage_dep = declare_dependency(link_with: storage_lib, dependencies: storage_deps)
