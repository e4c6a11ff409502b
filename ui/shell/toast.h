#pragma once

#include <QLabel>
#include <QTimer>

namespace waypost::ui {

/// A message that floats over the foot of its parent, and asks for no answer.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    /// A warning stays until it is clicked or replaced.
    void showMessage(const QString& message, bool isWarning);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QTimer m_timer;
};

} // namespace waypost::ui
