#include "core/scanners/scanner_set.h"

namespace waypost {

Scanner* ScannerSet::add(std::unique_ptr<Scanner> scanner)
{
    Scanner* added = m_scanners.emplace_back(std::move(scanner)).get();
    connect(added, &Scanner::scanned, this,
            [this, added](const LiveScan& scan) { Q_EMIT scanned(scan, added); });
    connect(added, &Scanner::troubleChanged, this, &ScannerSet::changed);
    if (m_stance) {
        added->standAt(*m_stance);
    }
    added->start();
    Q_EMIT changed();
    return added;
}

void ScannerSet::remove(const Scanner* scanner)
{
    std::erase_if(m_scanners, [&](const auto& running) { return running.get() == scanner; });
    Q_EMIT changed();
}

bool ScannerSet::isWorking(const Scanner* scanner) const
{
    return std::ranges::any_of(m_scanners, [&](const auto& running) {
        return running.get() == scanner && scanner->trouble().isEmpty();
    });
}

bool ScannerSet::canScan() const
{
    return std::ranges::any_of(m_scanners, [](const auto& scanner) { return scanner->trouble().isEmpty(); });
}

void ScannerSet::standAt(const Stance& stance)
{
    m_stance = stance;
    for (const auto& scanner : m_scanners) {
        scanner->standAt(stance);
    }
}

} // namespace waypost
