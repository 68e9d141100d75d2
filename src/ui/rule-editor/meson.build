ui_sources += files(
  'key-section.c',
  'rule-editor.c',
  'rule-form.c',
  'slot-picker.c',
  'trial-panel.c',
)

ui_resources += gnome.compile_resources(
  'rule-editor-resources',
  'rule-editor.gresource.xml',
  c_name: 'hx_ui_rule_editor',
)
