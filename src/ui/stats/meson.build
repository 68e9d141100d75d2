ui_sources += files(
  'stats.c',
)

ui_resources += gnome.compile_resources('stats-resources', 'stats.gresource.xml', c_name: 'hx_ui_stats')
