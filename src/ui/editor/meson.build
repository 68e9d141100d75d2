ui_sources += files(
)

ui_resources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'hx_ui_editor')
