#pragma once

#include "ui/scanners/calibrator.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace waypost::ui {

/// The devices' offsets and the transmitters that are left out, with the user's say over both.
class CalibrationPanel : public QWidget {
    Q_OBJECT

public:
    explicit CalibrationPanel(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void listDevices(const std::vector<DeviceOffset>& devices);
    void listSuspects(const std::vector<Suspect>& suspects);
    void takeTick(QTreeWidgetItem* item);
    void askToLeaveOut();
    void rule(const std::string& transmitter, bool leftOut);

    Session& m_session;
    Calibrator m_calibrator;
    QCheckBox* m_on;
    QTreeWidget* m_devices;
    QLabel* m_devicesNote;
    QTreeWidget* m_suspects;
    QLabel* m_suspectsNote;
};

} // namespace waypost::ui
