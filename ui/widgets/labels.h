#pragma once

#include <QLabel>

class QVBoxLayout;

// Every label here shows its text as it is, so users' names are safe in it.

namespace waypost::ui {

QLabel* plainLabel(const QString& text = {});
/// The title of a section of a panel.
QLabel* headingLabel(const QString& text, int pixelSize = 13);
/// Quiet, wrapped text: a help line, or an empty view's next step.
QLabel* noteLabel(const QString& text = {});
/// The mark that simulated data carries wherever it shows.
QLabel* simulatedBadge();

/// Gives `panel` a column layout with the side panels' margins.
QVBoxLayout* panelLayout(QWidget* panel);
/// `content`, scrolling up and down when it does not fit.
QWidget* scrolling(QWidget* content);

} // namespace waypost::ui
