#pragma once

#include "core/service/access.h"

class QWidget;

namespace waypost::ui {

/// Throws an Error if the token cannot be kept.
std::optional<Access> askForAccess(QWidget* parent);

/// The address to give a phone, as text and as a QR code. It does not wait to be closed.
void showAddress(QWidget* parent, const Access& access);

} // namespace waypost::ui
