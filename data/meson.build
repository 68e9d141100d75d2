schema = files(app_id + '.gschema.xml')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: schemadir)

# Compiled into the programs. Resources register themselves, so the linker has to be told to keep them.
foreach name, variable : {'art': 'art_resources', 'rules': 'rule_resources', 'scenarios': 'scenario_resources'}
  list = name / name + '.gresource.xml'
  code = gnome.compile_resources(name + '-resources', list, source_dir: name, c_name: 'hx_' + name)
  bundle = static_library(name + '-data', code, dependencies: gio)
  keep = '-Wl,--undefined=hx_@0@_get_resource'.format(name)
  set_variable(variable, declare_dependency(link_with: bundle, link_args: keep, dependencies: gio))
endforeach

values = {'APP_ID': app_id, 'VERSION': meson.project_version()}

desktop_file = i18n.merge_file(
  input: configure_file(input: 'hexholm.desktop.in', output: '@PLAINNAME@', configuration: values),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(input: 'hexholm.metainfo.xml.in', output: '@PLAINNAME@', configuration: values),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: configure_file(input: 'hexholm.mime.xml.in', output: '@PLAINNAME@', configuration: values),
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

man_pages = []
foreach name : ['hexholm.6', 'hexholm-cli.6']
  man_pages += configure_file(input: name + '.in', output: name, configuration: values)
endforeach
install_man(man_pages)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
