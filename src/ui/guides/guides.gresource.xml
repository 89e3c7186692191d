<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/facelet/Facelet/guides">
    <file>notation-guide.ui</file>
    <file>recovery-dialog.ui</file>
  </gresource>
</gresources>
