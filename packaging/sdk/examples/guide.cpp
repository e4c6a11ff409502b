// Follows a walk, then gives directions from its end:  guide mall.wpm "Book shop" < walk.txt
// Each line of the walk is a scan:  TIME TRANSMITTER LEVEL TRANSMITTER LEVEL ...
#include <waypost.hpp>

#include <iostream>
#include <sstream>

namespace {

void printEvent(const waypost_zone_event& event)
{
    std::cout << (event.entered ? "Entered " : "Left ") << event.zone.name << '\n';
    if (event.entered && *event.zone.message != '\0') {
        std::cout << "  " << event.zone.message << '\n';
    }
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc != 3) {
        std::cerr << "Usage: guide MODEL PLACE < WALK\n";
        return 2;
    }
    waypost::sdk::Options options;
    options.track = true;
    options.cacheBytes = 16 << 20;
    options.onZone = printEvent;
    waypost::sdk::Engine engine(argv[1], options);

    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        int64_t time = 0;
        words >> time;
        waypost::sdk::Scan scan;
        for (waypost::sdk::Reading reading; words >> reading.transmitter >> reading.level;) {
            scan.push_back(reading);
        }
        engine.pushScan(scan, time);
    }

    const waypost::sdk::Route route = engine.routeTo(argv[2]);
    for (size_t line = 0; line < route->direction_count; ++line) {
        std::cout << route->directions[line].text << '\n';
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
