#pragma once

#include "core/scanners/hardware_scanner.h"
#include "core/scanners/line_readers.h"

#include <QElapsedTimer>

class QSerialPort;

namespace waypost {

struct SerialSettings {
    static constexpr int maxBaud = 12'000'000;
    static constexpr int maxLightLines = 10'000;

    LineFormat format = LineFormat::Levels;
    int baud = 115200;
    int lightLines = 100;

    bool operator==(const SerialSettings&) const = default;
};

/// A device on a serial port: a Zigbee node, an ESP32 or a board of photodiodes.
class SerialScanner : public HardwareScanner {
    Q_OBJECT

public:
    static constexpr qsizetype maxLineBytes = 65536;

    SerialScanner(QString port, const SerialSettings& settings,
                  const QDBusConnection& bus = QDBusConnection::systemBus());
    ~SerialScanner() override;

    QString name() const override { return tr("Serial %1").arg(shortName()); }

private:
    void open() override;
    void close() override;
    QString shortName() const { return m_path.section('/', -1); }
    QString whyNotOpen() const;
    void expectLines();
    void receive();
    void readLine(const QString& line);
    void complain(const QString& cause);

    QString m_path;
    SerialSettings m_settings;
    QSerialPort* m_port;
    std::unique_ptr<LineReader> m_reader;
    QElapsedTimer m_sinceOpened; ///< invalid once bytes have come
    QByteArray m_line;
    bool m_skipsLine = false; ///< its start was lost
};

} // namespace waypost
