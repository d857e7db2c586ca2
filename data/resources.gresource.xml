<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/coilgame/Coil">
    <file>style.css</file>
    <file>icons/scalable/apps/org.coilgame.Coil.svg</file>
  </gresource>
</gresources>
