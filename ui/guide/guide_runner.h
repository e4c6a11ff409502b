#pragma once

#include "core/guide/guide.h"
#include "core/guide/guide_model.h"
#include "ui/mode/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace waypost::ui {

/// Gets the model, and runs the guide off the window's thread. The window sees only its states.
class GuideRunner : public QObject {
    Q_OBJECT

public:
    using Order = std::function<void(Guide&)>;

    explicit GuideRunner(Session& session);

    /// While it is not active, time stands still and no device is followed.
    void setActive(bool active);
    /// Orders are carried out in turn, as soon as there is a guide. An Error becomes a warning.
    void tell(Order order) { m_orders.push_back(std::move(order)); }
    /// How many times faster than life the walker and replays go.
    void setSpeed(int speed) { m_speed = speed; }
    int speed() const { return m_speed; }

    /// None until there is a venue, and a model or a problem.
    const std::optional<GuideState>& state() const { return m_state; }
    const std::optional<GuideModel>& model() const { return m_model; }
    const std::shared_ptr<const Stage>& stage() const { return m_stage; }
    /// Why there is no model, if there will be none.
    const QString& problem() const { return m_problem; }

signals:
    void stateChanged();
    /// Or the stage, or the problem.
    void modelChanged();

private:
    void loadModel();
    void adoptModel(GuideModel model, std::shared_ptr<const Stage> stage);
    void adoptRouter();
    void hear(LiveScan scan);
    void tick();
    void storeVisits();

    Session& m_session;
    std::optional<std::pair<Project, size_t>> m_modelSource; ///< with the version in service
    std::optional<GuideModel> m_model;
    std::shared_ptr<const Stage> m_stage;
    QString m_problem;
    Job m_loading;

    std::shared_ptr<Guide> m_guide; ///< only m_turn's work touches it
    std::vector<Order> m_orders;
    std::optional<GuideState> m_state;
    int m_speed = 1;
    QTimer m_ticks;
    QElapsedTimer m_sinceTurn;
    Job m_turn;

    std::unordered_map<Uid, ZoneVisit> m_unstored;
    QTimer m_storing;
};

} // namespace waypost::ui
