ui_sources += files(
)

ui_resources += gnome.compile_resources('wizard-resources', 'wizard.gresource.xml', c_name: 'hx_ui_wizard')
