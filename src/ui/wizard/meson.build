ui_sources += files(
  'board-panel.c',
  'islands-panel.c',
  'layout-scene.c',
  'layout-view.c',
  'new-game-view.c',
  'player-card.c',
  'players-panel.c',
  'rules-panel.c',
  'wizard-page.c',
  'wizard.c',
)

ui_resources += gnome.compile_resources('wizard-resources', 'wizard.gresource.xml', c_name: 'hx_ui_wizard')
