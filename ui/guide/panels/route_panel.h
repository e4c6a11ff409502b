#pragma once

#include "ui/guide/guide_runner.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace waypost::ui {

/// The search for a place, and the route's directions.
class RoutePanel : public QWidget {
    Q_OBJECT

public:
    RoutePanel(Session& session, GuideRunner& runner);

    void startSearch();
    /// From the place in the "from" field, if there is one.
    void goTo(const NamedSpot& goal);

signals:
    void routeAsked();

private:
    void layOut();
    void connectField(QLineEdit* field);
    void search(QLineEdit* field);
    void listPlaces(const Venue& venue, std::span<const size_t> zones);
    void choose(int row);
    void follow();
    void listDirections();
    void showLists();

    Session& m_session;
    GuideRunner& m_runner;
    QLineEdit* m_to;
    QLineEdit* m_from;
    QCheckBox* m_stepFree;
    QWidget* m_summary;
    QLabel* m_goal;
    QLabel* m_figures;
    QListWidget* m_directions;
    QLabel* m_advice;
    QListWidget* m_places;

    QLineEdit* m_searched; ///< the field that the places are listed for
    std::vector<NamedSpot> m_found;
    std::optional<NamedSpot> m_start;
    std::optional<Router> m_router;
    std::shared_ptr<const RouteLine> m_listed;
};

} // namespace waypost::ui
