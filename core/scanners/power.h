#pragma once

#include <QDBusConnection>
#include <QDBusUnixFileDescriptor>
#include <QObject>

namespace waypost {

/// Keeps the computer from going to sleep for as long as it exists. Closing the lid still puts it to sleep.
class StayAwake : public QObject {
    Q_OBJECT

public:
    /// The desktop shows `reason` to the user. Where logind is absent or refuses, nothing happens.
    explicit StayAwake(const QString& reason, const QDBusConnection& bus = QDBusConnection::systemBus());

private:
    QDBusUnixFileDescriptor m_lock;
};

/// Says when the computer goes to sleep and wakes.
class SleepWatcher : public QObject {
    Q_OBJECT

public:
    explicit SleepWatcher(QObject* parent = nullptr, QDBusConnection bus = QDBusConnection::systemBus());

signals:
    /// If sleep comes quickly this arrives only on waking, but always before `woke`.
    void sleeping();
    void woke();

private slots:
    void prepareForSleep(bool starting);
};

} // namespace waypost
