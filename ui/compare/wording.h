#pragma once

#include "core/evaluation/comparison.h"
#include "ui/widgets/text.h"

#include <QCoreApplication>

namespace waypost::ui {

/// The phrases that several of Compare's views share.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString splitBy(SplitBy by);
    /// "By point, 20% held out, seed 1".
    static QString split(const SplitOptions& split);
    /// "k = 5, metric = sorensen".
    static QString settings(const Settings& settings);
    /// "memory (scans)".
    static QString parameter(const Parameter& parameter);
    static QString status(FixStatus status);
    /// In the unit, without its symbol.
    static QString length(double metres, const LengthUnit& unit);
};

} // namespace waypost::ui
