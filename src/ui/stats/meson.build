ui_sources += files(
  'panels.c',
  'review-page.c',
  'review-panels.c',
  'stats.c',
)

ui_resources += gnome.compile_resources('stats-resources', 'stats.gresource.xml', c_name: 'hx_ui_stats')
