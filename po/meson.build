# The template comes from build-aux/translations.py, which also reads the scenario files.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
