#pragma once

#include "ui/guide/map/dwell_layer.h"
#include "ui/mode/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace waypost::ui {

/// Visits and dwell time by zone. While it shows, the layer shows the same on the plan.
class VisitsPanel : public QWidget {
    Q_OBJECT

public:
    VisitsPanel(Session& session, DwellLayer& layer);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool showsSimulated() const;
    void reload();
    void list(const std::vector<DwellLayer::Patch>& patches);
    void exportVisits();

    Session& m_session;
    DwellLayer& m_layer;
    QComboBox* m_kind;
    QLabel* m_advice;
    QTreeWidget* m_table;
    QPushButton* m_export;
    QPushButton* m_clear;
    Job m_counting;
    Job m_exporting;
};

} // namespace waypost::ui
