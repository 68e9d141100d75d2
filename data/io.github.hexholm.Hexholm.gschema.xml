<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.hexholm.Hexholm" path="/io/github/hexholm/Hexholm/">
    <key name="language" type="s">
      <default>''</default>
      <summary>Language code such as de or pt_BR; empty follows the system</summary>
    </key>
  </schema>
</schemalist>
