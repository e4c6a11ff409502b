<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.waypost.Waypost</id>
  <name>Waypost</name>
  <summary>Indoor positioning by signal fingerprints</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0 AND GPL-3.0-only</project_license>
  <description>
    <p>
      Waypost takes a building from a blank floor plan to a positioning model that an app can embed. It works
      offline, with Wi-Fi, BLE, Zigbee and visible light.
    </p>
    <ul>
      <li>Load a plan, and click points to record scans</li>
      <li>Compare methods, with their errors drawn over the plan</li>
      <li>Follow a walker, find routes, and find a parked car</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.waypost.Waypost.desktop</launchable>
  <provides>
    <binary>waypost</binary>
    <binary>waypost-cli</binary>
    <mediatype>application/x-waypost-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2027-01-04"/>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
