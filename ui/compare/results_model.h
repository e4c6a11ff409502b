#pragma once

#include "ui/compare/focus.h"
#include "ui/mode/session.h"

#include <QAbstractTableModel>

namespace waypost::ui {

/// A row for each entry of the workbench, and a column for each figure.
class ResultsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        Name,
        Mean,
        Median,
        P75,
        P95,
        Rmse,
        Ipin,
        FloorHit,
        Within,
        RadiusHit,
        NoFix,
        Behind,
        TuneTime,
        TrainTime,
        FixTime,
        Size,
        Action,
        ColumnCount
    };
    static constexpr int sortRole = Qt::UserRole;

    ResultsModel(Workbench& bench, Session& session);

    const Entry* entryAt(int row) const { return m_bench.entry(m_keys.at(row)); }
    int rowOf(const Entry* entry) const;
    /// The distance of the column `Within`.
    void setDistance(double metres);
    /// Whether its result is missing or stale, and nothing is being done about it.
    bool awaitsRetraining(const Entry& entry) const;
    /// A sentence on which method is best, and whether clearly so. It may be empty.
    QString verdict() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void verdictChanged();

private:
    using Runs = std::vector<std::shared_ptr<const Run>>;

    void refresh();
    void judge();
    void announceData();
    std::optional<Interval> behindBest(const Run& run) const;
    double figure(const Run& run, int column) const;
    QString figureText(const Run& run, int column) const;
    QString toolTip(const Entry& entry, int column) const;
    QVariant decoration(const Entry& entry, int column) const;

    Workbench& m_bench;
    Session& m_session;
    std::vector<std::string> m_keys;
    double m_distance = 2;
    Runs m_ranked;                                 ///< those that are ticked and current, best first
    std::vector<std::optional<Interval>> m_behind; ///< one for each of them, once the job is done
    Job m_job;
};

} // namespace waypost::ui
