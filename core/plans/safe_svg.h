#pragma once

#include <QByteArray>

namespace waypost {

/// The drawing less its links to other files, which Qt would read from this computer. Throws an Error,
/// with the cause alone, if it nests too deep or repeats itself too often to be drawn.
QByteArray safeSvg(const QByteArray& bytes);

} // namespace waypost
