ui_sources += files(
  'board-panel.c',
  'draft-steps.c',
  'draft-store.c',
  'draft.c',
  'islands-panel.c',
  'player-card.c',
  'players-panel.c',
  'rules-panel.c',
  'view.c',
  'wizard.c',
  'worktop-moves.c',
  'worktop-scene.c',
  'worktop.c',
)

ui_resources += gnome.compile_resources('wizard-resources', 'wizard.gresource.xml', c_name: 'hx_ui_wizard')
