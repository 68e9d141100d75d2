ui_sources += files(
  'phones-page.c',
  'qr-code.c',
)
