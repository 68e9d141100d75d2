ui_sources += files(
)

ui_resources += gnome.compile_resources('table-resources', 'table.gresource.xml', c_name: 'hx_ui_table')
