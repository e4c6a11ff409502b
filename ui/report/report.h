#pragma once

#include "ui/report/findings.h"

#include <QImage>

namespace waypost::ui {

class Session;

/// The CDF, which only the application's own thread may draw. Null if there is no run.
QImage reportChart(const Findings& findings);

/// Any thread may call it.
std::string reportPdf(const Findings& findings, const QImage& chart, const Task& task = {});

/// Makes the report in the background, in a file that the user names.
void askToSaveReport(Session& session);

} // namespace waypost::ui
