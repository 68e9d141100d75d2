ui_sources += files(
  'about.c',
  'application.c',
  'files.c',
  'page.c',
  'preferences.c',
  'saved-game-card.c',
  'scenario-card.c',
  'shore.c',
  'start-page.c',
  'style.c',
  'thumbnail.c',
  'window-files.c',
  'window-game.c',
  'window-pages.c',
  'window.c',
)

ui_resources += gnome.compile_resources('app-resources', 'app.gresource.xml', c_name: 'hx_ui_app')
