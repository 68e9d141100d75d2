<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/ui/widgets">
    <file>menu.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
