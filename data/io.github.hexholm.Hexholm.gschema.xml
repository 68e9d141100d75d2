<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.hexholm.Hexholm" path="/io/github/hexholm/Hexholm/">
    <key name="language" type="s">
      <default>''</default>
      <summary>Language code such as de or pt_BR; empty follows the system</summary>
    </key>
    <key name="sounds" type="b">
      <default>true</default>
      <summary>Whether moves make a sound</summary>
    </key>
    <key name="seen-tips" type="as">
      <default>[]</default>
      <summary>The first-time tips that have been shown</summary>
    </key>
  </schema>
</schemalist>
