<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/facelet/Facelet">
    <file>style.css</file>
    <file>playlist/card.ui</file>
    <file>playlist/playlist-view.ui</file>
    <file>playlist/row.ui</file>
    <file>preferences/preferences.ui</file>
    <file>preferences/skin-page.ui</file>
    <file>shortcuts.ui</file>
    <file>solve/entry-guide.ui</file>
    <file>solve/net-panel.ui</file>
    <file>solve/repairs-panel.ui</file>
    <file>solve/side-panel.ui</file>
    <file>solve/solve-page.ui</file>
    <file>window.ui</file>
    <file alias="icons/scalable/apps/io.github.facelet.Facelet.svg">icons/io.github.facelet.Facelet.svg</file>
    <file alias="icons/scalable/apps/io.github.facelet.Facelet-symbolic.svg">icons/io.github.facelet.Facelet-symbolic.svg</file>
  </gresource>
</gresources>
