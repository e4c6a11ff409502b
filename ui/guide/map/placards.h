#pragma once

#include "ui/guide/guide_runner.h"
#include "ui/guide/map/placard.h"

namespace waypost::ui {

/// What floats over the canvas: the next turn, a zone's message and the safe-zone alert.
class Placards : public QObject {
    Q_OBJECT

public:
    Placards(Canvas& canvas, const GuideRunner& runner);

    void setShown(bool shown);

private:
    struct Alarm {
        std::string device;
        QString line;
    };

    QString alarmLines() const;
    void refresh();
    std::optional<Placard::Content> bannerContent() const;
    std::optional<Placard::Content> routeContent(const RouteProgress& progress) const;
    void announce(const GuideNotice& notice);
    void arrange();

    Canvas& m_canvas;
    const GuideRunner& m_runner;
    bool m_isShown = false;
    Placard* m_banner;
    Placard* m_alert;
    Placard* m_message;
    QList<Alarm> m_alarms; ///< one a real device, newest first, until the user has seen them
    QTimer m_alertLife;
    QTimer m_messageLife;
};

} // namespace waypost::ui
