#pragma once

#include "core/base/clock.h"
#include "core/base/files.h"

#include <QString>

namespace waypost::ui {

inline QString qString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline Path pathOf(const QString& text)
{
    return text.toStdString();
}

/// Centimetres on a table top, metres in a building.
struct LengthUnit {
    /// The unit that suits a site of this many metres across.
    static LengthUnit forSite(double extent);

    double perMetre = 1;
    QString symbol = "m";

    /// "3.25 m", with the user's decimal mark. NaN is a dash.
    QString format(double metres, int decimals = 2) const;
};

/// With the user's decimal mark and digit groups. NaN is a dash.
QString formatNumber(double value, int decimals = 0);
/// "1 scan", "2,048 scans".
QString formatScans(size_t count);
/// "93.5%".
QString formatShare(double share, int decimals = 1);
/// "35 µs", "120 ms", "4.2 s".
QString formatSeconds(double seconds);
/// "12 kB".
QString formatBytes(size_t bytes);
/// The day in local time, as 2024-05-17.
QString formatDay(Timestamp time);

/// "Floor B1", but "Level 2".
QString floorTitle(std::string_view name);
/// Its id, after its label if it has one.
QString transmitterTitle(const std::string& id, const std::string& label);

/// For a tooltip, which Qt would otherwise read as HTML.
QString plainToolTip(const QString& text);
/// For a button, tab or menu item, where & would otherwise mark a shortcut.
QString plainCaption(QString text);

} // namespace waypost::ui
