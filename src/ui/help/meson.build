ui_sources += files(
)

ui_resources += gnome.compile_resources('help-resources', 'help.gresource.xml', c_name: 'hx_ui_help')
