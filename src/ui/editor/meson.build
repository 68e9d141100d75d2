ui_sources += files(
  'balance-panel.c',
  'editor.c',
  'map-canvas.c',
  'map-scene.c',
  'review-panel.c',
  'scenario-panel.c',
  'toolbox.c',
  'tool-names.c',
)

ui_resources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'hx_ui_editor')
