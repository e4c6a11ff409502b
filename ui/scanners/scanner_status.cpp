#include "ui/scanners/scanner_status.h"

#include "ui/widgets/text.h"

#include <QTimer>

namespace waypost::ui {

ScannerStatus::ScannerStatus(const ScannerSet& scanners) : m_scanners(scanners)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &ScannerStatus::refresh);
    connect(&scanners, &ScannerSet::changed, this, &ScannerStatus::refresh);
    timer->start(500);
    refresh();
}

void ScannerStatus::refresh()
{
    QStringList parts;
    for (const auto& scanner : m_scanners.scanners()) {
        const QString name =
            scanner->isSimulated() ? tr("%1 (simulated)").arg(scanner->name()) : scanner->name();
        parts << name + ": " +
                     (scanner->trouble().isEmpty() ? scanner->check().summary() : scanner->trouble());
    }
    const QString line = parts.empty() ? tr("No scanner") : parts.join("   ·   ");
    setText(fontMetrics().elidedText(line, Qt::ElideRight, width()));
    setToolTip(plainToolTip(parts.join('\n')));
    const bool allWork = std::ranges::all_of(m_scanners.scanners(), &QString::isEmpty, &Scanner::trouble);
    setForegroundRole(allWork ? QPalette::PlaceholderText : QPalette::WindowText);
}

} // namespace waypost::ui
