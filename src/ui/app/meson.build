ui_sources += files(
  'about.c',
  'application.c',
  'preferences.c',
  'style.c',
  'window-files.c',
  'window-focus.c',
  'window-game.c',
  'window-host.c',
  'window-pages.c',
  'window-phones.c',
  'window-review.c',
  'window-table.c',
  'window.c',
)

ui_resources += gnome.compile_resources('app-resources', 'app.gresource.xml', c_name: 'hx_ui_app')
