<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-waypost-project">
    <comment>Waypost project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.waypost.Waypost"/>
    <glob pattern="*.waypost"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="WPST"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-waypost-model">
    <comment>Waypost model</comment>
    <glob pattern="*.wpm"/>
    <magic priority="60">
      <match type="string" offset="0" value="WAYPOSTM"/>
    </magic>
  </mime-type>
</mime-info>
