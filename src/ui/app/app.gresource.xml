<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/ui/app">
    <file>colours-dark-contrast.css</file>
    <file>colours-dark.css</file>
    <file>colours-light-contrast.css</file>
    <file>colours-light.css</file>
    <file>style.css</file>
    <file>preferences.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/hexholm/Hexholm/icons/scalable/apps">
    <file alias="io.github.hexholm.Hexholm.svg">../../../data/icons/io.github.hexholm.Hexholm.svg</file>
  </gresource>
</gresources>
