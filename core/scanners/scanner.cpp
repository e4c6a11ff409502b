#include "core/scanners/scanner.h"

namespace waypost {

Scanner::Scanner(QObject* parent) : QObject(parent)
{
    connect(this, &Scanner::scanned, this,
            [this](const LiveScan& scan) { m_check.countFresh(scan.heard.size()); });
}

void Scanner::setTrouble(const QString& trouble)
{
    if (m_trouble != trouble) {
        m_trouble = trouble;
        Q_EMIT troubleChanged();
    }
}

} // namespace waypost
