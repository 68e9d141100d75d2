<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/ui/table">
    <file>clan-panel.ui</file>
    <file>hand-panel.ui</file>
    <file>option-button.ui</file>
    <file>panel-section.ui</file>
    <file>replay-bar.ui</file>
    <file>replay-panel.ui</file>
    <file>results-panel.ui</file>
    <file>style.css</file>
    <file>tip-bar.ui</file>
    <file>turn-bar.ui</file>
  </gresource>
</gresources>
