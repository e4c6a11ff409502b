#pragma once

#include "core/site/scan_groups.h"
#include "ui/mode/session.h"

class QComboBox;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace waypost::ui {

/// The project's scans by survey, device or date, to switch off or delete.
class GroupsPanel : public QWidget {
    Q_OBJECT

public:
    explicit GroupsPanel(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    GroupBy grouping() const;
    void refresh();
    void fill(std::vector<ScanGroup> groups, const Records<Survey>& surveys);
    void takeTick(QTreeWidgetItem* item, int column);
    void deleteCurrent();

    Session& m_session;
    QComboBox* m_grouping;
    QTreeWidget* m_list;
    QPushButton* m_delete;
    std::vector<ScanGroup> m_groups;
    Inquiry m_counting;
};

} // namespace waypost::ui
