#pragma once

#include "core/scanners/adapters.h"

class QWidget;

namespace waypost::ui {

/// Offers the serial ports among `adapters`, and takes any other path.
std::optional<Adapter> askForSerialDevice(QWidget* parent, const std::vector<Adapter>& adapters);

} // namespace waypost::ui
