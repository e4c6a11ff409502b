#include "core/scanners/serial_scanner.h"

#include "core/base/error.h"

#include <QFileInfo>
#include <QSerialPort>

namespace waypost {

SerialScanner::SerialScanner(QString port, const SerialSettings& settings, const QDBusConnection& bus)
    : HardwareScanner(bus),
      m_path(std::move(port)),
      m_settings(settings),
      m_port(new QSerialPort(m_path, this))
{
    m_port->setBaudRate(settings.baud);
    m_port->setReadBufferSize(maxLineBytes);
    connect(m_port, &QSerialPort::readyRead, this, &SerialScanner::receive);
}

SerialScanner::~SerialScanner() = default;

void SerialScanner::open()
{
    m_port->clearError();
    if (!m_port->open(QIODevice::ReadWrite)) {
        retry(whyNotOpen());
        return;
    }
    m_port->clear(QSerialPort::Input); // what waited there was heard somewhere else
    m_reader = makeLineReader(m_settings.format, m_settings.lightLines, currentTime());
    m_sinceOpened.start();
    const auto noteError = [this](QSerialPort::SerialPortError error) {
        if (error != QSerialPort::NoError) {
            retry(tr("%1 was unplugged. Plug it in again; scanning resumes by itself.").arg(m_path));
        }
    };
    connect(m_port, &QSerialPort::errorOccurred, attempt(), noteError, Qt::QueuedConnection);
    m_port->write(m_reader->firstCommand());
    expectLines();
}

void SerialScanner::close()
{
    if (m_port->isOpen()) {
        m_port->close();
    }
    m_line.clear();
    m_skipsLine = false;
}

QString SerialScanner::whyNotOpen() const
{
    if (m_port->error() == QSerialPort::DeviceNotFoundError) {
        return tr("%1 is not there. Plug the device in; scanning resumes by itself.").arg(m_path);
    }
    if (m_port->error() != QSerialPort::PermissionError) {
        return tr("Cannot open %1 as a serial port: %2").arg(m_path, m_port->errorString());
    }
    return QFileInfo(m_path).isWritable()
               ? tr("%1 is in use. Close the other program, such as a serial monitor.").arg(m_path)
               : tr("You may not open %1. Join the group dialout, then log in again.").arg(m_path);
}

void SerialScanner::expectLines()
{
    expectWithin(std::chrono::seconds(20),
                 tr("No readings come from %1. Check the device, the format and the speed (%2 baud).")
                     .arg(m_path)
                     .arg(m_settings.baud));
}

void SerialScanner::receive()
{
    // A device that was already talking was caught in mid-line, and half an id would pass for a new one.
    constexpr int midLineMilliseconds = 100;
    if (m_sinceOpened.isValid()) {
        m_skipsLine =
            m_settings.format != LineFormat::EspAt && !m_sinceOpened.hasExpired(midLineMilliseconds);
        m_sinceOpened.invalidate();
    }
    for (const char byte : m_port->readAll()) {
        if (byte == '\n' || byte == '\r') {
            const QString line = QString::fromUtf8(std::exchange(m_line, {})).trimmed();
            if (!std::exchange(m_skipsLine, false) && !line.isEmpty() && !line.startsWith('#')) {
                readLine(line);
            }
        } else if (m_line.size() < maxLineBytes) {
            m_line += byte;
        } else if (!std::exchange(m_skipsLine, true)) {
            complain(tr("a line is longer than %1 bytes").arg(maxLineBytes));
        }
    }
}

void SerialScanner::readLine(const QString& line)
{
    try {
        LineReader::Result result = m_reader->read(line, currentTime());
        m_port->write(result.command);
        if (result.scan) {
            deliver(std::move(*result.scan), shortName());
        }
        if (result.scan || m_settings.format == LineFormat::Light) { // a light scan may take minutes
            expectLines();
        }
    } catch (const Error& error) {
        complain(error.what());
    }
}

void SerialScanner::complain(const QString& cause)
{
    setTrouble(tr("Cannot read %1: %2. Check the format and the speed (%3 baud).")
                   .arg(m_path, cause, QString::number(m_settings.baud)));
}

} // namespace waypost
