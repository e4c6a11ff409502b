#include "ui/guide/guide_words.h"

#include "core/base/text.h"
#include "ui/widgets/text.h"

#include <QRegularExpression>

namespace waypost::ui {

QString GuideWords::distance(double metres)
{
    return LengthUnit().format(metres, 0);
}

QString GuideWords::duration(double seconds)
{
    const qint64 whole = qRound64(seconds);
    return whole < 60     ? tr("%1 s").arg(whole)
           : whole < 3600 ? tr("%1 min %2 s").arg(whole / 60).arg(whole % 60)
                          : tr("%1 h %2 min").arg(whole / 3600).arg(whole / 60 % 60);
}

QString GuideWords::remaining(const RouteProgress& progress)
{
    return tr("%1 · %2").arg(distance(progress.metresLeft()), duration(progress.secondsLeft()));
}

QString GuideWords::direction(const Direction& direction)
{
    return qString(direction.text).replace(QRegularExpression(R"((?<=\d) (?=m\b))"), QChar(QChar::Nbsp));
}

QString GuideWords::goal(const NamedSpot& spot)
{
    return spot.name.empty() ? tr("Marked spot") : qString(spot.name);
}

QString GuideWords::device(const std::string& name)
{
    return name.empty() ? tr("Unnamed device") : qString(name);
}

} // namespace waypost::ui
