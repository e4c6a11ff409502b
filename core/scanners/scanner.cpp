#include "core/scanners/scanner.h"

namespace waypost {

void Scanner::setTrouble(const QString& trouble)
{
    if (std::exchange(m_trouble, trouble) != trouble) {
        Q_EMIT troubleChanged();
    }
}

} // namespace waypost
