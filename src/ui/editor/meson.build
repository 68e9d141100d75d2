ui_sources += files(
  'balance-panel.c',
  'canvas.c',
  'editor.c',
  'map-scene.c',
  'review-panel.c',
  'scenario-panel.c',
  'sketch.c',
  'toolbox.c',
  'tools.c',
)

ui_resources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'hx_ui_editor')
