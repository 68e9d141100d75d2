ui_sources += files(
)

ui_resources += gnome.compile_resources('board-resources', 'board.gresource.xml', c_name: 'hx_ui_board')
