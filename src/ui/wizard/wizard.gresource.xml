<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/ui/wizard">
    <file>player-card.ui</file>
    <file>style.css</file>
    <file>wizard.ui</file>
    <file>worktop.ui</file>
  </gresource>
</gresources>
