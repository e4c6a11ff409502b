#pragma once

#include "core/monitoring/versions.h"
#include "core/workspace/job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace waypost::ui {

class JobBar;
class Session;

/// The model in service and its earlier versions: train, update, roll back and export.
class VersionsPanel : public QWidget {
    Q_OBJECT

public:
    explicit VersionsPanel(Session& session);

    /// What "Train" trains.
    void setMethod(const Method& method);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Listing {
        std::vector<ModelVersion> versions;
        size_t newScans = 0;
        std::optional<std::string> outdated; ///< why the newest is
    };
    using Work = std::function<ModelVersion(ProjectFile&, const Project&, const Task&)>;

    void layOut();
    void addVersion(const QString& doing, Work work);
    void exportChosen();
    void reload();
    void list(Listing listing);
    void enableButtons();
    size_t chosenNumber() const;
    static QString originOf(const ModelVersion& version);

    Session& m_session;
    const Method* m_method = nullptr;
    Listing m_listing;
    Job m_work;
    Job m_reading;
    QTimer m_reloadSoon;
    QLabel* m_summary;
    QTreeWidget* m_list;
    JobBar* m_bar;
    QPushButton* m_update;
    QPushButton* m_train;
    QPushButton* m_rollBack;
    QPushButton* m_export;
};

} // namespace waypost::ui
