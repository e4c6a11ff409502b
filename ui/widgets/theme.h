#pragma once

#include <QColor>
#include <QIcon>

namespace waypost::ui {

enum class Theme { Light, Dark };

/// Sets the whole application's style, font and palette. Widgets hear of it as a PaletteChange event.
void applyTheme(Theme theme);
bool isDarkTheme();

/// For text and marks on a panel, in the present theme.
QColor warningColour();
QColor successColour();

/// One of the Bootstrap icons, by its name, drawn in the present theme's text colour.
QIcon icon(const QString& name);
QIcon applicationIcon();

} // namespace waypost::ui
