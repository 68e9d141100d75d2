<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/ui/start">
    <file>saved-game-card.ui</file>
    <file>scenario-card.ui</file>
    <file>shelf.ui</file>
    <file>start-page.ui</file>
  </gresource>
</gresources>
