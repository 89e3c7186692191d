<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/facelet/Facelet/tables">
    <file>stored-tables.ui</file>
    <file>tables-page.ui</file>
  </gresource>
</gresources>
