validators = {
  'desktop-file': ['desktop-file-validate', desktop_file],
  'metainfo': ['appstreamcli', 'validate', '--no-net', '--explain', metainfo_file],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', meson.project_source_root() / 'data'],
}

foreach name, command : validators
  program = find_program(command[0], required: false, disabler: true)
  arguments = []
  foreach i : range(1, command.length())
    arguments += command[i]
  endforeach
  test(name, program, args: arguments, suite: 'data')
endforeach

test(
  'desktop-integration',
  python,
  args: [files('test_desktop.py'), '-v'],
  env: {'HEXHOLM_DATA': meson.project_build_root() / 'data', 'PYTHONDONTWRITEBYTECODE': '1'},
  depends: [mime_file, metainfo_file, desktop_file, hexholm_cli],
  suite: 'data',
)

translations = files('../../build-aux/translations.py')
test('translations', python, args: [translations, 'release'], suite: 'data', timeout: 120)
test('translation-checks', python, args: [files('test_translations.py'), '-v'], suite: 'data', timeout: 120)

test('docs', python, args: [files('test_docs.py'), '-v'], suite: 'data')
test('settings', python, args: [files('test_settings.py'), '-v'], suite: 'data')
