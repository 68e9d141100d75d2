web_sources = files(
  'addresses.c',
  'board-json.c',
  'http.c',
  'images.c',
  'json.c',
  'keys.c',
  'listener.c',
  'phone-actions.c',
  'phone-state.c',
  'phone.c',
  'phones.c',
  'routes.c',
  'standings-json.c',
)

page_resources = gnome.compile_resources(
  'page-resources',
  'page/page.gresource.xml',
  source_dir: 'page',
  c_name: 'hx_page',
)

web_deps = [play_dep, render_dep, libsoup, json_glib]
web_lib = static_library('web', web_sources, page_resources, dependencies: web_deps)
web_dep = declare_dependency(link_with: web_lib, dependencies: web_deps)
