<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/facelet/Facelet/workbench">
    <file>algorithm-editor.ui</file>
    <file>pattern-gallery.ui</file>
  </gresource>
</gresources>
