#!/bin/sh
# Posts an Android phone's Wi-Fi scans to Waypost, until Ctrl-C.
# Needs the Termux:API app with location access, and: pkg install termux-api jq curl
# Usage: sh termux-scan.sh ADDRESS [DEVICE_NAME]
set -u
address=${1:?Give the address that Waypost shows}
device=${2:-$(getprop ro.product.model)}
newest=

while :; do
  list=$(termux-wifi-scaninfo)
  # A failure comes as an object, and a scan as an array.
  if ! printf '%s' "$list" | jq -e 'type == "array"' >/dev/null; then
    printf 'The scan failed: %s\n' "$list" >&2
    exit 1
  fi
  # The list is a cache, dated in microseconds. Keep what is new, and no more than one scan's worth.
  body=$(printf '%s' "$list" | jq -c --arg device "$device" --argjson posted "${newest:-0}" '
    ([$posted, (map(.timestamp) | max // 0) - 5e6] | max) as $since
    | map(select(.timestamp > $since) | {(.bssid): .rssi}) | add // empty
    | {d: $device, s: {wifi: .}}')
  # The first list may be of any age.
  if [ -n "$body" ] && [ -n "$newest" ]; then
    curl -sS --max-time 10 -H 'Content-Type: application/json' -d "$body" "${address%/}/data"
  fi
  newest=$(printf '%s' "$list" | jq --argjson posted "${newest:-0}" 'map(.timestamp) + [$posted] | max')
  sleep 1
done
