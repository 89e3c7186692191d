<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/facelet/Facelet/gl">
    <file>tile.frag</file>
    <file>tile.vert</file>
  </gresource>
</gresources>
