#include "core/sdk/boundary.h"
#include "core/site/heard.h"

#include <cstring>

using namespace waypost;
using namespace waypost::boundary;

namespace {

static_assert(WAYPOST_FIX_OUTSIDE == static_cast<int>(FixStatus::Outside) &&
              WAYPOST_FIX_NO_SIGNAL == static_cast<int>(FixStatus::NoSignal));

void tell(const waypost_options& app, const Model& model, const Locator::Outcome& outcome)
{
    const auto& [status, position, radius] = outcome.fix;
    if (app.on_fix) {
        const waypost_fix fix{outcome.time, static_cast<waypost_status>(status),
                              outcome.fix.hasPosition()
                                  ? positionFor(position, model.venue().floors[position.floor])
                                  : waypost_position{NAN, NAN, NAN, ""},
                              radius.value_or(NAN), model.description().simulated};
        app.on_fix(app.user, &fix);
    }
    for (const ZoneEvent& event : outcome.events) {
        const waypost_zone_event told{event.time, event.entered, event.alert,
                                      zoneFor(event.zone, event.floor)};
        if (app.on_zone) {
            app.on_zone(app.user, &told);
        }
    }
}

Engine::Options optionsFrom(const waypost_options& app)
{
    if (!(std::abs(app.level_offset) <= 100)) {
        fail("level_offset is {}, but must be from -100 to 100 dB", app.level_offset);
    }
    return {.tracked = app.track,
            .cacheBytes = app.cache_bytes,
            .collectCrowd = app.collect_crowd,
            .levelOffset = app.level_offset,
            .onOutcome = std::bind_front(tell, app),
            .onError = [app](const std::string& message) {
                if (app.on_error) {
                    app.on_error(app.user, message.c_str());
                }
            }};
}

Timestamp timeOrNow(int64_t time)
{
    constexpr Timestamp latest = 100'000'000'000'000;
    if (time < 0 || time > latest) {
        fail("The time is {}, but must be in milliseconds", time);
    }
    return time == 0 ? currentTime() : time;
}

LiveScan scanFrom(const Engine& engine, int64_t time, const waypost_reading* readings, size_t count)
{
    LiveScan scan{.time = timeOrNow(time), .unit = engine.edition()->model().description().frame.unit};
    scan.heard.reserve(std::min(count, mostReadingsHeard));
    for (const waypost_reading& reading :
         std::span(count > 0 ? required(readings, "readings") : readings, count)) {
        addHeard(scan.heard, required(reading.transmitter, "A transmitter's id"), reading.level, scan.unit);
    }
    return scan;
}

} // namespace

waypost_engine* waypost_open(const char* model_path, const waypost_options* options)
{
    return guarded([&] {
        return new waypost_engine(required(model_path, "model_path"),
                                  optionsFrom(options ? *options : waypost_options{}));
    });
}

bool waypost_close(waypost_engine* engine)
{
    return guarded([&] {
        if (engine) {
            engine->requireOutsideCallback("Closing");
            delete engine;
        }
    });
}

bool waypost_load_model(waypost_engine* engine, const char* model_path)
{
    return guarded([&] { required(engine, "engine")->loadModel(required(model_path, "model_path")); });
}

bool waypost_push_scan(waypost_engine* engine, int64_t time, const waypost_reading* readings, size_t count)
{
    return guarded([&] { required(engine, "engine")->push(scanFrom(*engine, time, readings, count)); });
}

bool waypost_push_step(waypost_engine* engine, int64_t time, double heading, double metres)
{
    return guarded([&] {
        required(engine, "engine")
            ->push(Step{timeOrNow(time), static_cast<float>(heading), static_cast<float>(metres)});
    });
}

bool waypost_start_scanning(waypost_engine* engine, int interval_ms, waypost_scan_function scan, void* user)
{
    return guarded([&] {
        if (interval_ms < 1) {
            fail("interval_ms is {}, but must be 1 or more", interval_ms);
        }
        required(engine, "engine")
            ->startScanning(std::chrono::milliseconds(interval_ms), [engine, scan = required(scan, "scan"),
                                                                     user] {
                const waypost_reading* readings = nullptr;
                size_t count = 0;
                return scan(user, &readings, &count) ? std::optional(scanFrom(*engine, 0, readings, count))
                                                     : std::nullopt;
            });
    });
}

bool waypost_stop_scanning(waypost_engine* engine)
{
    return guarded([&] { required(engine, "engine")->stopScanning(); });
}

char* waypost_take_crowd(waypost_engine* engine)
{
    return guarded([&] {
        return required(strdup(required(engine, "engine")->crowd().takeBatch().c_str()),
                        "The memory for the scans");
    });
}

bool waypost_get_cache_usage(waypost_engine* engine, waypost_cache_usage* usage)
{
    return guarded([&] {
        const AreaCache* cache = required(engine, "engine")->cache();
        const AreaCache::Usage now = cache ? cache->usage() : AreaCache::Usage{};
        *required(usage, "usage") = {now.bytes, now.peakBytes, now.hits, now.loads};
    });
}
