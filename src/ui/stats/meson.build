ui_sources += files(
  'chart.c',
  'chart-data.c',
  'chart-drawing.c',
  'stats.c',
)

ui_resources += gnome.compile_resources('stats-resources', 'stats.gresource.xml', c_name: 'hx_ui_stats')
