<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id is a domain name in reverse. The project has none, and nobody can own .local. -->
  <id>local.game.@name@</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Snake</name>
  <summary>Eat, grow and coil round your prey</summary>
  <description>
    <p>A snake game for the terminal, in which you catch things by coiling round them. Cross five worlds and beat their bosses, play the daily game, or take on friends and computer rivals.</p>
    <p>It plays the same over any SSH link: turns land on the cell you saw, and a dropped connection loses nothing.</p>
  </description>
  <launchable type="desktop-id">@name@.desktop</launchable>
  <provides>
    <binary>@name@</binary>
  </provides>
  <translation type="gettext">@name@</translation>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.2.0" date="2027-01-04"/>
    <release version="1.1.0" date="2027-01-02"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
