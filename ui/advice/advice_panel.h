#pragma once

#include "ui/advice/advice_layer.h"
#include "ui/canvas/layers/heatmap_layer.h"

class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace waypost::ui {

/// When to stop, where to measure next, and which points look wrong. It works, and its layers show, only
/// while it is visible.
class AdvicePanel : public QWidget {
    Q_OBJECT

public:
    explicit AdvicePanel(Session& session);

    /// For under the points.
    const Layer* mapLayer() const { return &m_map; }
    /// For over them.
    const Layer* adviceLayer() const { return &m_marks; }

signals:
    /// The user is at this suggestion, and wants it recorded.
    void recordWanted(const waypost::Suggestion& suggestion);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setAwake(bool awake);
    void showMap();
    void showSuggestions();
    void showSuspects();
    void centreOn(Metres at);
    QString spotText(Metres at) const;

    Session& m_session;
    Adviser m_adviser;
    HeatmapLayer m_map;
    AdviceLayer m_marks;
    QComboBox* m_mapChoice;
    QTreeWidget* m_next;
    QPushButton* m_record;
    QLabel* m_nextNote;
    QTreeWidget* m_suspects;
    QLabel* m_suspectsNote;
};

} // namespace waypost::ui
