ui_sources += files(
  'balance-panel.c',
  'balance-report.c',
  'box-panel.c',
  'editor.c',
  'island-bar.c',
  'map-canvas.c',
  'review-panel.c',
  'scenario-panel.c',
  'setting-rows.c',
  'toolbox.c',
  'tool-names.c',
)

ui_resources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'hx_ui_editor')
