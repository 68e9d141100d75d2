<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/scenarios">
    <file>atoll.hexmap</file>
    <file>classic.hexmap</file>
    <file>coalitions.hexmap</file>
    <file>cycle-of-life.hexmap</file>
    <file>five-islands.hexmap</file>
    <file>gold-rush.hexmap</file>
    <file>harbour-lords.hexmap</file>
    <file>heartland.hexmap</file>
    <file>hill-and-vale.hexmap</file>
    <file>lean-years.hexmap</file>
    <file>market-day.hexmap</file>
    <file>monuments.hexmap</file>
    <file>narrows.hexmap</file>
    <file>outer-isles.hexmap</file>
    <file>stepping-stones.hexmap</file>
  </gresource>
</gresources>
