#pragma once

#include "ui/report/findings.h"
#include "ui/report/pages.h"

#include <QCoreApplication>

namespace waypost::ui {

/// Writes each part of a report.
class Sections {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Sections(const Findings& findings, Pages& pages);

    void addTitle();
    void addAccuracy(const QImage& chart);
    void addInventory();
    void addFloor(uint32_t floor, const Task& task);

private:
    void addVerdict();
    void addFigures();
    QString splitSentence() const;
    void addFloorTable();
    void addGroupTable(const QString& title, uint32_t Scan::* group, const QStringList& names);
    void addMap(const Floor& floor, const QString& caption, const std::vector<const Layer*>& layers);

    const Findings& m_findings;
    Pages& m_pages;
    LengthUnit m_unit;
};

} // namespace waypost::ui
