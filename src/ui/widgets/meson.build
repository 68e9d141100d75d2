ui_sources += files(
  'chart-data.c',
  'chart-drawing.c',
  'chart.c',
  'file-dialogs.c',
  'form.c',
  'input-guard.c',
  'pace-menu.c',
  'page.c',
  'pip-chart.c',
  'reveal.c',
  'rule-chooser.c',
  'scrolling-page.c',
  'sheet-export.c',
  'shortcuts.c',
  'tray.c',
  'wrap-layout.c',
)

ui_resources += gnome.compile_resources('widgets-resources', 'widgets.gresource.xml', c_name: 'hx_ui_widgets')
