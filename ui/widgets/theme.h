#pragma once

#include <QColor>
#include <QIcon>

class QWidget;

namespace waypost::ui {

enum class Theme { Light, Dark };

/// Sets the whole application's style, font and palette. Widgets hear of it as a PaletteChange event.
void applyTheme(Theme theme);
/// The same, with the style sheet for this window and all that it parents. A sheet on the application would
/// restyle a panel each time that it gains a parent while it is built.
void applyTheme(Theme theme, QWidget& window);
bool isDarkTheme();

/// For text and marks on a panel, in the present theme.
QColor warningColour();
QColor successColour();

/// One of the Bootstrap icons, by its name, drawn in the present theme's text colour.
QIcon icon(const QString& name);
QIcon applicationIcon();

} // namespace waypost::ui
