<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="facelet">
  <enum id="io.github.facelet.Facelet.practise.Mode">
    <value nick="virtual" value="0"/>
    <value nick="real" value="1"/>
    <value nick="drills" value="2"/>
    <value nick="algorithms" value="3"/>
  </enum>
  <enum id="io.github.facelet.Facelet.practise.KeyLayout">
    <value nick="letters" value="0"/>
    <value nick="cstimer" value="1"/>
  </enum>
  <enum id="io.github.facelet.Facelet.practise.Drill">
    <value nick="solve-in" value="0"/>
    <value nick="cross" value="1"/>
    <value nick="last-pair" value="2"/>
    <value nick="last-layer" value="3"/>
    <value nick="oll" value="4"/>
    <value nick="pll" value="5"/>
  </enum>
  <schema id="io.github.facelet.Facelet.practise" path="/io/github/facelet/Facelet/practise/">
    <key name="mode" enum="io.github.facelet.Facelet.practise.Mode">
      <default>'virtual'</default>
      <summary>What is being practised</summary>
    </key>
    <key name="inspection" type="b">
      <default>false</default>
      <summary>Limit inspection to 15 seconds, as in competition</summary>
    </key>
    <key name="key-layout" enum="io.github.facelet.Facelet.practise.KeyLayout">
      <default>'letters'</default>
      <summary>Which keys turn the virtual cube</summary>
    </key>
    <key name="lists" type="a{sv}">
      <default>{}</default>
      <summary>The list of solves last used for each mode and size</summary>
    </key>
    <key name="drill" enum="io.github.facelet.Facelet.practise.Drill">
      <default>'solve-in'</default>
      <summary>The kind of drill</summary>
    </key>
    <key name="distance" type="i">
      <range min="1" max="8"/>
      <default>3</default>
      <summary>How many moves a puzzle is from solved</summary>
    </key>
    <key name="drill-real" type="b">
      <default>false</default>
      <summary>Do drills on a real cube</summary>
    </key>
    <key name="oll-cases" type="t">
      <default>0</default>
      <summary>A bit for each chosen OLL case, or 0 for all</summary>
    </key>
    <key name="pll-cases" type="t">
      <default>0</default>
      <summary>A bit for each chosen PLL case, or 0 for all</summary>
    </key>
  </schema>
</schemalist>
