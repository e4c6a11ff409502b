#include "ui/compare/wording.h"

#include <QStringList>

namespace waypost::ui {

QString Wording::splitBy(SplitBy by)
{
    const std::array names{tr("Automatic"), tr("By point"), tr("Test survey"),       tr("By walk"),
                           tr("By device"), tr("By date"),  tr("By scan, at random")};
    static_assert(names.size() == splitNames.size());
    return names[static_cast<size_t>(by)];
}

QString Wording::split(const SplitOptions& split)
{
    QStringList parts{splitBy(split.by)};
    if (split.folds > 1) {
        parts << tr("%1 folds").arg(split.folds);
    } else if (split.by != SplitBy::Survey) {
        parts << tr("%1% held out").arg(formatNumber(100 * split.testShare));
    }
    parts << (split.seeds > 1 ? tr("seeds %1 to %2").arg(split.seed).arg(split.seed + split.seeds - 1)
                              : tr("seed %1").arg(split.seed));
    return parts.join(", ");
}

QString Wording::settings(const Settings& settings)
{
    QStringList parts;
    for (const auto& [name, value] : settings.values()) {
        parts << qString(name) + " = " + qString(value);
    }
    return parts.join(", ");
}

QString Wording::parameter(const Parameter& parameter)
{
    const QString name = qString(parameter.name);
    const QString unit = qString(parameter.unit);
    return unit.isEmpty() || unit == name ? name : tr("%1 (%2)").arg(name, unit);
}

QString Wording::status(FixStatus status)
{
    return status == FixStatus::Ok        ? tr("ok")
           : status == FixStatus::Outside ? tr("outside")
                                          : tr("no signal");
}

QString Wording::length(double metres, const LengthUnit& unit)
{
    return formatNumber(metres * unit.perMetre, 2);
}

} // namespace waypost::ui
