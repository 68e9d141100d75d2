<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/ui/wizard">
    <file>layout-view.ui</file>
    <file>player-card.ui</file>
    <file>style.css</file>
    <file>wizard.ui</file>
  </gresource>
</gresources>
