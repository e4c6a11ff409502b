#pragma once

#include "core/scanners/adapters.h"
#include "ui/mode/session.h"

#include <QMenu>

namespace waypost::ui {

/// Every scanner that can be added now.
class ScannerMenu : public QMenu {
    Q_OBJECT

public:
    ScannerMenu(Session& session, const FoundAdapters& found, QWidget* parent);

signals:
    void hardwareAdded();

private:
    void addRadios(const FoundAdapters& found, Adapter::Kind kind);
    void addReplays();
    void startHardware(const Adapter& adapter);
    void startPhones();
    void startSimulator();

    Session& m_session;
};

} // namespace waypost::ui
