#pragma once

#include <QVariantMap>

// What identifies a Bluetooth device, from its BlueZ properties.

namespace waypost {

/// The iBeacon or Eddystone id that it advertises, if any.
QString advertisedId(const QVariantMap& device);

/// Empty if its address is of the kind that changes every few minutes, as a phone's is.
QString lastingAddress(const QVariantMap& device);

} // namespace waypost
