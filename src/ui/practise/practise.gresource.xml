<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/facelet/Facelet/practise">
    <file>drill-panel.ui</file>
    <file>practise-page.ui</file>
    <file>review-panel.ui</file>
    <file>stage.ui</file>
    <file>times-panel.ui</file>
  </gresource>
</gresources>
