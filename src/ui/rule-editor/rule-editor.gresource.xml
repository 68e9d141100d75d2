<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/ui/rule-editor">
    <file>rule-editor.ui</file>
    <file>style.css</file>
    <file>trial-panel.ui</file>
  </gresource>
</gresources>
