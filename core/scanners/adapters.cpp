#include "core/scanners/adapters.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/scanners/ble_scanner.h"
#include "core/scanners/wifi_scanner.h"

#include <QSerialPortInfo>

#include <array>
#include <cmath>

namespace waypost {
namespace {

using Words = std::array<std::string_view, 3>;
constexpr Words adapterKindWords{"wifi", "ble", "serial"};
constexpr Words lineFormatWords{"levels", "esp-at", "light"};

std::pair<std::string_view, std::string_view> splitOnce(std::string_view text, char separator)
{
    const size_t at = std::min(text.find(separator), text.size());
    return {trimmed(text.substr(0, at)), trimmed(text.substr(std::min(at + 1, text.size())))};
}

void setSerialOption(SerialSettings& settings, std::string_view option)
{
    const auto [key, value] = splitOnce(option, '=');
    const auto count = [option, number = parseNumber(value).value_or(0)](int most) {
        if (number < 1 || number > most || number != std::round(number)) {
            fail("In \"{}\", the value must be a whole number from 1 to {}", option, most);
        }
        return static_cast<int>(number);
    };
    if (key == "format") {
        settings.format = enumNamed<LineFormat>(lineFormatWords, value, "The format");
    } else if (key == "baud") {
        settings.baud = count(SerialSettings::maxBaud);
    } else if (key == "lines") {
        settings.lightLines = count(SerialSettings::maxLightLines);
    } else {
        fail("A serial port has no option \"{}\": it has format, baud and lines", key);
    }
}

std::vector<Adapter> serialAdapters()
{
    std::vector<Adapter> adapters;
    for (const QSerialPortInfo& port : QSerialPortInfo::availablePorts()) {
        // USB devices first: the rest are mostly bare headers on the main board.
        adapters.insert(port.hasVendorIdentifier() ? adapters.begin() : adapters.end(),
                        {.kind = Adapter::Kind::Serial,
                         .name = port.systemLocation(),
                         .description = port.description()});
    }
    return adapters;
}

} // namespace

Adapter Adapter::parse(std::string_view text)
{
    const auto [kind, rest] = splitOnce(text, ':');
    const auto [name, options] = splitOnce(rest, ',');
    Adapter adapter{.kind = enumNamed<Kind>(adapterKindWords, kind, "The kind of scanner"),
                    .name = QString::fromStdString(std::string(name))};
    if (name.empty() || (adapter.kind != Kind::Serial && !options.empty())) {
        fail("\"{}\" must name one adapter, as wifi:wlan0, ble:hci0 and serial:/dev/ttyUSB0 do", text);
    }
    if (!options.empty()) {
        for (const std::string_view option : splitAt(options, ',')) {
            setSerialOption(adapter.serial, option);
        }
    }
    return adapter;
}

std::string Adapter::text() const
{
    std::string text = fmt::format("{}:{}", adapterKindWords[static_cast<size_t>(kind)], name.toStdString());
    if (serial != SerialSettings()) {
        text +=
            fmt::format(",format={},baud={},lines={}", lineFormatWords[static_cast<size_t>(serial.format)],
                        serial.baud, serial.lightLines);
    }
    return text;
}

void findAdapters(const QObject* context, const std::function<void(const FoundAdapters&)>& done,
                  const QDBusConnection& bus)
{
    WifiScanner::findAdapters(bus, context, [=](const QStringList& wifi, const QString& whyNone) {
        BleScanner::findAdapters(bus, context, [=](const QStringList& bluetooth) {
            FoundAdapters found{.whyNoWifi = wifi.isEmpty() ? whyNone : QString()};
            for (const QString& name : wifi) {
                found.adapters.push_back({Adapter::Kind::Wifi, name});
            }
            for (const QString& name : bluetooth) {
                found.adapters.push_back({Adapter::Kind::Ble, name});
            }
            std::ranges::move(serialAdapters(), std::back_inserter(found.adapters));
            done(found);
        });
    });
}

std::unique_ptr<Scanner> makeScanner(const Adapter& adapter)
{
    std::unique_ptr<Scanner> scanner;
    if (adapter.kind == Adapter::Kind::Wifi) {
        scanner = std::make_unique<WifiScanner>(adapter.name);
    } else if (adapter.kind == Adapter::Kind::Ble) {
        scanner = std::make_unique<BleScanner>(adapter.name);
    } else {
        scanner = std::make_unique<SerialScanner>(adapter.name, adapter.serial);
    }
    scanner->setObjectName(QString::fromStdString(adapter.text()));
    return scanner;
}

} // namespace waypost
