<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/scenarios">
    <file>classic.hexmap</file>
    <file>coalitions.hexmap</file>
    <file>five-islands.hexmap</file>
    <file>outer-isles.hexmap</file>
  </gresource>
</gresources>
