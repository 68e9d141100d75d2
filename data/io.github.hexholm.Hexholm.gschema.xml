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
    <key name="style" type="s">
      <default>'system'</default>
      <summary>system, light or dark</summary>
    </key>
    <key name="tips" type="b">
      <default>true</default>
      <summary>Whether a tip explains each new idea once</summary>
    </key>
    <key name="computer-pace" type="u">
      <default>900</default>
      <summary>Milliseconds to follow each computer's move; 0 is instant</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>Width and height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="last-players" type="a(sss)">
      <default>[]</default>
      <summary>Each seat’s name, computer level and language in the last game that was started</summary>
    </key>
    <key name="last-colours" type="ay">
      <default>[]</default>
      <summary>The clans’ colours in the last game that was started</summary>
    </key>
    <key name="last-player-counts" type="a{sv}">
      <default>{}</default>
      <summary>The number of players that each scenario was last started with</summary>
      <description>The empty key has the number of the latest game, for a scenario that is not listed.</description>
    </key>
    <key name="random-starter" type="b">
      <default>false</default>
      <summary>Whether the last game that was started drew its first player</summary>
    </key>
    <key name="earlier-wizard-drafts" type="as">
      <default>[]</default>
      <summary>Set-ups that were left unfinished before the one in wizard-draft, the latest first</summary>
    </key>
    <key name="wizard-draft" type="s">
      <default>''</default>
      <summary>The game that is being set up, if any</summary>
    </key>
    <key name="ask-before-skipping" type="b">
      <default>true</default>
      <summary>Whether to say so when a move has skipped a stage of the turn that could still be used</summary>
    </key>
  </schema>
</schemalist>
