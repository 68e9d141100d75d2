ui_sources += files(
  'art-image.c',
  'art-paintable.c',
  'board-camera.c',
  'board-input.c',
  'board-motion.c',
  'board-names.c',
  'board-places.c',
  'board-sheets.c',
  'board-view.c',
  'describe.c',
  'images.c',
  'place-button.c',
)
