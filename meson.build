project(
  'hexholm',
  'c',
  version: '0.2.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: [
    'c_std=c11',
    'warning_level=2',
    'buildtype=debugoptimized',
    'b_ndebug=if-release',
  ],
)

app_id = 'io.github.hexholm.Hexholm'
resource_path = '/' + app_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

datadir = get_option('prefix') / get_option('datadir')
localedir = get_option('prefix') / get_option('localedir')
schemadir = datadir / 'glib-2.0' / 'schemas'

libm = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74')
gio = dependency('gio-2.0', version: '>= 2.74')
cairo = dependency('cairo')
pangocairo = dependency('pangocairo')
librsvg = dependency('librsvg-2.0', version: '>= 2.52')
gtk = dependency('gtk4', version: '>= 4.8')
libadwaita = dependency('libadwaita-1', version: '>= 1.2')
libsoup = dependency('libsoup-3.0')
json_glib = dependency('json-glib-1.0', version: '>= 1.6')
# conda-forge has none, so the new stack takes the host's, which its pkg-config does not see.
libqrencode = dependency('libqrencode', required: false)
if not libqrencode.found()
  libqrencode = cc.find_library('qrencode', has_headers: 'qrencode.h')
endif

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Hexholm"',
  cc.get_supported_arguments('-Wno-unused-parameter'),
  language: 'c',
)

# The engine is many small files that call each other in its inner loop.
if get_option('buildtype') == 'release' and cc.get_id() == 'gcc' and not get_option('b_lto')
  add_project_arguments('-flto=auto', language: 'c')
  add_project_link_arguments('-flto=auto', language: 'c')
endif

config = configuration_data()
config.set_quoted('HX_APP_ID', app_id)
config.set_quoted('HX_VERSION', meson.project_version())
config.set_quoted('HX_RESOURCE_PATH', resource_path)
config.set_quoted('HX_LOCALEDIR', localedir)
config.set_quoted('HX_SCHEMADIR', schemadir)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

includes = include_directories('.', 'src')

subdir('data')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
