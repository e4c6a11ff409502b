#pragma once

#include "core/formats/source.h"

#include <QString>

// What the user chose for one file serves the next that has the same columns or sheets.

namespace waypost::ui {

/// Of a source as it reads with no options.
QString kindOfSource(const Source& source);

void rememberChoices(const QString& kind, const ReadOptions& options);
ReadOptions rememberedChoices(const QString& kind);

} // namespace waypost::ui
