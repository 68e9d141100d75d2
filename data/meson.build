schema = files(app_id + '.gschema.xml')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: schemadir)

# Compiled into the programs. Resources register themselves, so the linker has to be told to keep them.
foreach name, variable : {'art': 'art_resources', 'scenarios': 'scenario_resources'}
  list = name / name + '.gresource.xml'
  set_variable(variable, [])
  if fs.exists(list)
    code = gnome.compile_resources(name + '-resources', list, source_dir: name, c_name: 'hx_' + name)
    bundle = static_library(name, code, dependencies: gio)
    keep = '-Wl,--undefined=hx_@0@_get_resource'.format(name)
    set_variable(variable, declare_dependency(link_with: bundle, link_args: keep, dependencies: gio))
  endif
endforeach

gnome.post_install(glib_compile_schemas: true)
