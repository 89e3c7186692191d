<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-facelet">
    <comment>Facelet cube</comment>
    <comment xml:lang="de">Facelet-Würfel</comment>
    <comment xml:lang="es">Cubo de Facelet</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.github.facelet.Facelet"/>
    <glob pattern="*.facelet"/>
  </mime-type>
</mime-info>
