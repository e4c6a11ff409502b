#include "ui/guide/map/placards.h"

#include "ui/guide/guide_words.h"
#include "ui/guide/map/symbols.h"

#include <QApplication>
#include <QDateTime>

namespace waypost::ui {
namespace {

constexpr int bannerWidth = 420;
constexpr int cardWidth = 340;
constexpr int placardGap = 5;
constexpr QColor noticeColour{0x3c, 0x44, 0x50};
constexpr QColor alertColour{0xb8, 0x2a, 0x1c};

Placard::Content plainNotice(const QString& iconName, const QString& title, const QString& text)
{
    return {noticeColour, whitePicture(iconName, 30), title, text};
}

} // namespace

Placards::Placards(Canvas& canvas, const GuideRunner& runner)
    : m_canvas(canvas),
      m_runner(runner),
      m_banner(new Placard(Placard::Look::Bold, &canvas)),
      m_alert(new Placard(Placard::Look::Bold, &canvas)),
      m_message(new Placard(Placard::Look::White, &canvas))
{
    m_banner->setObjectName("banner");
    m_alert->setObjectName("alert");
    m_message->setObjectName("zoneMessage");
    for (const auto& [card, life] :
         {std::pair(m_alert, &m_alertLife), std::pair(m_message, &m_messageLife)}) {
        card->setCursor(Qt::PointingHandCursor);
        life->setSingleShot(true);
        life->callOnTimeout(card, &QWidget::hide);
        connect(card, &Placard::clicked, card, &QWidget::hide);
    }
    connect(m_alert, &Placard::clicked, this, [this] { m_alarms.clear(); });
    connect(&runner, &GuideRunner::modelChanged, this, &Placards::refresh);
    connect(&runner, &GuideRunner::stateChanged, this, [this] {
        std::ranges::for_each(m_runner.state()->notices, std::bind_front(&Placards::announce, this));
        refresh();
    });
}

void Placards::setShown(bool shown)
{
    m_isShown = shown;
    m_message->hide();
    refresh();
}

void Placards::refresh()
{
    if (const auto content = m_isShown ? bannerContent() : std::nullopt) {
        m_banner->present(*content, std::min(bannerWidth, m_canvas.width() - 2 * placardGap));
    } else {
        m_banner->hide();
    }
    m_alert->setVisible(m_isShown && (!m_alarms.empty() || (m_alert->isVisible() && m_alertLife.isActive())));
    arrange();
}

std::optional<Placard::Content> Placards::bannerContent() const
{
    const auto& state = m_runner.state();
    if (auto content = state && state->progress ? routeContent(*state->progress) : std::nullopt) {
        return content;
    }
    if (!state || !m_runner.model()) {
        return m_runner.problem().isEmpty()
                   ? plainNotice("hourglass-split", tr("Getting ready"),
                                 tr("Learning the site's signals and walls"))
                   : plainNotice("broadcast", tr("No model yet"),
                                 tr("Record or import a survey in Survey. %1").arg(m_runner.problem()));
    }
    if (state->subject == GuideSubject::Device && !state->dot) {
        return plainNotice("broadcast", tr("Waiting for a scan"),
                           tr("Add a scanner or phones in Survey, or choose someone else to follow above."));
    }
    if (state->dot && state->dot->isLost) {
        return plainNotice("wifi-off", tr("No signal"),
                           tr("The last scan heard no transmitter that the model knows."));
    }
    return std::nullopt;
}

std::optional<Placard::Content> Placards::routeContent(const RouteProgress& progress) const
{
    const QString goal = GuideWords::goal(progress.goal);
    if (progress.refusal) {
        return Placard::Content{alertColour, whitePicture("sign-dead-end-fill", 36), tr("No route"),
                                qString(progress.refusal->refusal)};
    }
    if (!progress.line) {
        return std::nullopt;
    }
    const Direction& next = progress.line->route().directions[progress.nextDirection()];
    const auto picture = [](Manoeuvre manoeuvre) { return manoeuvrePicture(manoeuvre, 42, Qt::white); };
    if (progress.isPreview) {
        return Placard::Content{ink::banner, picture(Manoeuvre::Arrive), GuideWords::remaining(progress),
                                tr("To %1").arg(goal)};
    }
    if (progress.hasArrived) {
        return Placard::Content{
            progress.goal.isCar ? ink::car : ink::banner,
            whitePicture(progress.goal.isCar ? "car-front-fill" : "check-circle-fill", 38),
            tr("You have arrived"), goal};
    }
    const double metres = progress.metresToNext();
    return Placard::Content{ink::banner, picture(next.manoeuvre),
                            metres < 2 ? tr("Now") : tr("In %1").arg(GuideWords::distance(metres)),
                            GuideWords::direction(next),
                            tr("%1 to %2").arg(GuideWords::remaining(progress), goal)};
}

QString Placards::alarmLines() const
{
    constexpr int mostListed = 6;
    QStringList lines;
    for (const Alarm& alarm : m_alarms.mid(0, mostListed)) {
        lines << alarm.line;
    }
    if (m_alarms.size() > mostListed) {
        lines << tr("and %1 more").arg(m_alarms.size() - mostListed);
    }
    return lines.join('\n');
}

void Placards::announce(const GuideNotice& notice)
{
    const Venue::Zone& zone = notice.event.zone;
    const QString foot = notice.simulated ? tr("Simulated") : QString();
    if (!notice.event.alert) {
        m_message->present(
            {ink::dot, whitePicture("chat-dots-fill", 22), qString(zone.name), qString(zone.message), foot},
            cardWidth);
        m_message->setVisible(m_isShown);
        m_messageLife.start(6000 + 40 * static_cast<int>(std::min<size_t>(zone.message.size(), 300)));
        return;
    }
    QString text = tr("%1 left %2").arg(GuideWords::device(notice.device), qString(zone.name));
    if (notice.isLive) {
        const QTime time = QDateTime::fromMSecsSinceEpoch(notice.event.time).time();
        m_alarms.removeIf([&](const Alarm& alarm) { return alarm.device == notice.device; });
        m_alarms.prepend(
            {notice.device, tr("%1: %2").arg(QLocale().toString(time, QLocale::ShortFormat), text)});
        m_alertLife.stop();
        QApplication::alert(m_canvas.window());
        text = alarmLines();
    } else if (m_alarms.empty()) {
        m_alertLife.start(7000);
    } else {
        return; // make-believe does not cover a real alarm
    }
    m_alert->present({alertColour, whitePicture("shield-fill-exclamation", 36), tr("Left the safe zone"),
                      text, notice.isLive && !notice.simulated ? tr("Click to close") : foot},
                     cardWidth);
}

void Placards::arrange()
{
    m_banner->move(placardGap, placardGap);
    const bool isRoomBeside = m_canvas.width() >= bannerWidth + cardWidth + 2 * placardGap;
    int top = isRoomBeside || m_banner->isHidden() ? placardGap : m_banner->geometry().bottom();
    for (Placard* card : {m_alert, m_message}) {
        card->move(m_canvas.width() - cardWidth - placardGap, top);
        top += card->isHidden() ? 0 : card->height() - placardGap;
    }
}

} // namespace waypost::ui
