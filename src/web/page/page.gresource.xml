<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/hexholm/Hexholm/page">
    <file>board.js</file>
    <file>camera.js</file>
    <file>connection.js</file>
    <file>dom.js</file>
    <file>groups.js</file>
    <file>index.html</file>
    <file>main.js</file>
    <file>page.css</file>
    <file>scores.js</file>
  </gresource>
</gresources>
