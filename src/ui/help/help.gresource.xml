<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/ui/help">
    <file>diagrams/desertion.hexholm</file>
    <file>diagrams/land.hexholm</file>
    <file>diagrams/oasis.hexholm</file>
    <file>diagrams/open-ship.hexholm</file>
    <file>diagrams/production.hexholm</file>
    <file>diagrams/ships.hexholm</file>
    <file>diagrams/start.hexholm</file>
    <file>rule-book.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
