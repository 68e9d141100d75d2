ui_sources += files(
  'illustration.c',
  'rule-book.c',
  'shortcuts.c',
  'topics.c',
)

ui_resources += gnome.compile_resources('help-resources', 'help.gresource.xml', c_name: 'hx_ui_help')
