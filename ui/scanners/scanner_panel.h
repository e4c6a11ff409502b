#pragma once

#include "ui/mode/session.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace waypost {
struct FoundAdapters;
}

namespace waypost::ui {

/// The running scanners, how each is doing, and the way to add one. It starts the project's first ones.
class ScannerPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScannerPanel(Session& session);

private:
    void startUsualScanners();
    void showMenu(const FoundAdapters& found);
    void rebuild();
    void rememberHardware();

    Session& m_session;
    QPushButton* m_add;
    QVBoxLayout* m_rows;
    QLabel* m_advice;
};

} // namespace waypost::ui
