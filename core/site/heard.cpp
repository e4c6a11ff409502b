#include "core/site/heard.h"

#include "core/base/error.h"
#include "core/site/transmitter_id.h"

#include <algorithm>
#include <cmath>

namespace waypost {

std::string checkedName(std::string name, std::string_view what)
{
    if (name.size() > longestName) {
        fail("{} is {} bytes long, and the limit is {}", what, name.size(), longestName);
    }
    if (std::ranges::any_of(name, [](unsigned char c) { return c < ' '; })) {
        fail("{} holds a control character", what);
    }
    return name;
}

void addHeard(std::vector<Heard>& heard, std::string id, std::optional<double> level, SignalUnit unit)
{
    const bool isDbm = unit == SignalUnit::Dbm;
    std::string transmitter = transmitterId(checkedName(std::move(id), "a transmitter's id"));
    if (isDbm ? level == 127 || level == INT16_MIN : level == 0) { // Bluetooth's and Android's "no level"
        return;
    }
    if (transmitter.empty()) {
        fail("a reading has no transmitter's id");
    }
    if (!level || !(isDbm ? isPlausibleDbm(*level) : *level > 1e-30 && *level < 1e30)) {
        fail("the level of {} must be {}", transmitter, isDbm ? "in dBm, such as -67" : "a positive number");
    }
    if (heard.size() == mostReadingsHeard) {
        fail("a scan may have at most {} readings", mostReadingsHeard);
    }
    heard.push_back({std::move(transmitter), static_cast<float>(*level)});
}

void subtractOffset(LiveScan& scan, double offset)
{
    for (Heard& heard : scan.heard) {
        heard.level -= scan.unit == SignalUnit::Dbm ? static_cast<float>(offset) : 0;
    }
}

void subtractOffset(LiveScan& scan, const Records<Device>& devices)
{
    if (const Device* device = devices.find(uidOfName(scan.device))) {
        subtractOffset(scan, device->offset);
    }
}

} // namespace waypost
