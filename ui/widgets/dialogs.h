#pragma once

#include "core/base/files.h"

#include <QString>

#include <optional>

class QWidget;

// The file dialogs start in the folder that was last used.

namespace waypost::ui {

std::optional<Path> chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter);
std::optional<Path> chooseFolder(QWidget* parent, const QString& title);

/// A name typed without a suffix gets that of the chosen filter.
std::optional<Path> chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                                     const QString& filter);

/// Waits until the user has read it. Within a project, prefer Session::warn.
void showError(QWidget* parent, const QString& message);

} // namespace waypost::ui
