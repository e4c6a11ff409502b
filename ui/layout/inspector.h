#pragma once

#include "ui/layout/selection.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace waypost::ui {

/// The selected zone's, link's or stroke's details. Each change is stored as it is made.
class LayoutInspector : public QWidget {
    Q_OBJECT

public:
    LayoutInspector(Session& session, LayoutSelection& selection);

    void askForName();

private:
    void fill();
    void fillCategories();
    void fillFloors(const Link& link);
    void store();
    std::vector<Landing> tickedLandings(const Link& link) const;

    Session& m_session;
    LayoutSelection& m_selection;
    Uid m_undoGroup = Uid::None; ///< typing in one thing's fields is one step
    bool m_isBusy = false;
    QFormLayout* m_fields;
    QLabel* m_title;
    QLineEdit* m_name;
    QComboBox* m_category;
    QLineEdit* m_message;
    QCheckBox* m_safe;
    QComboBox* m_kind;
    QListWidget* m_floors;
    QDoubleSpinBox* m_width;
};

} // namespace waypost::ui
