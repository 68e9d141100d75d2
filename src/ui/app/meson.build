ui_sources += files(
)

ui_resources += gnome.compile_resources('app-resources', 'app.gresource.xml', c_name: 'hx_ui_app')
