ui_sources += files(
  'saved-game-card.c',
  'scenario-card.c',
  'shelf-layout.c',
  'shelf.c',
  'shore.c',
  'start-page.c',
  'thumbnail.c',
)

ui_resources += gnome.compile_resources('start-resources', 'start.gresource.xml', c_name: 'hx_ui_start')
