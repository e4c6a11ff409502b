#include "ui/widgets/text.h"

#include "core/site/floor.h"

#include <QDateTime>
#include <QLocale>
#include <QObject>

#include <cmath>

namespace waypost::ui {

LengthUnit LengthUnit::forSite(double extent)
{
    return extent > 0 && extent < 3 ? LengthUnit{100, "cm"} : LengthUnit{};
}

QString LengthUnit::format(double metres, int decimals) const
{
    return formatNumber(metres * perMetre, decimals) + (std::isnan(metres) ? "" : " " + symbol);
}

QString formatNumber(double value, int decimals)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    const bool showsAsZero = std::abs(value) < 0.5 * std::pow(10, -decimals); // and so needs no minus
    return std::isnan(value) ? "–" : locale.toString(showsAsZero ? 0 : value, 'f', decimals);
}

QString formatScans(size_t count)
{
    return count == 1 ? QObject::tr("1 scan")
                      : QObject::tr("%1 scans").arg(formatNumber(static_cast<double>(count)));
}

QString formatShare(double share, int decimals)
{
    return QObject::tr("%1%").arg(formatNumber(100 * share, decimals));
}

QString formatSeconds(double seconds)
{
    const auto [value, unit] = seconds < 1e-3 ? std::pair(seconds * 1e6, " µs")
                               : seconds < 1  ? std::pair(seconds * 1e3, " ms")
                                              : std::pair(seconds, " s");
    return formatNumber(value, value < 10 ? 1 : 0) + unit;
}

QString formatBytes(size_t bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

QString formatDay(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(time).date().toString(Qt::ISODate);
}

QString floorTitle(std::string_view name)
{
    return isFloorCode(name) ? QObject::tr("Floor %1").arg(qString(name)) : qString(name);
}

QString transmitterTitle(const std::string& id, const std::string& label)
{
    return qString(label.empty() ? id : label + " (" + id + ')');
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

} // namespace waypost::ui
