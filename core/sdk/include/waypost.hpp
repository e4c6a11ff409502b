// A thin C++17 wrapper over waypost.h, whose rules hold here too. SPDX-License-Identifier: Apache-2.0
#pragma once

#include "waypost.h"

#include <chrono>
#include <cstdlib>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace waypost::sdk {

/// Thrown where the C function fails.
class Error : public std::runtime_error {
public:
    Error() : std::runtime_error(waypost_error()) {}
};

struct Reading {
    std::string transmitter;
    double level = 0;
};

using Scan = std::vector<Reading>;
using Route = std::unique_ptr<const waypost_route, decltype(&waypost_free_route)>;

/// As waypost_options. What `onFix`, `onZone` or a scan function throws goes to `onError`, which must not
/// throw.
struct Options {
    bool track = false;
    bool collectCrowd = false;
    size_t cacheBytes = 0;
    double levelOffset = 0;
    std::function<void(const waypost_fix&)> onFix = [](const waypost_fix&) {};
    std::function<void(const waypost_zone_event&)> onZone = [](const waypost_zone_event&) {};
    std::function<void(const char*)> onError = [](const char*) {};
};

class Engine {
public:
    explicit Engine(const std::string& modelPath, Options options = {}) : m_options(std::move(options))
    {
        const waypost_options plain{
            m_options.track,
            m_options.collectCrowd,
            m_options.cacheBytes,
            m_options.levelOffset,
            [](void* user, const waypost_fix* fix) {
                self(user).deliver([&] { self(user).m_options.onFix(*fix); });
            },
            [](void* user, const waypost_zone_event* event) {
                self(user).deliver([&] { self(user).m_options.onZone(*event); });
            },
            [](void* user, const char* message) noexcept { self(user).report(message); },
            this};
        m_engine = checked(waypost_open(modelPath.c_str(), &plain));
    }

    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine() { waypost_close(m_engine); }

    void loadModel(const std::string& path) { checked(waypost_load_model(m_engine, path.c_str())); }

    void pushScan(const Scan& scan, int64_t time = 0)
    {
        checked(waypost_push_scan(m_engine, time, viewOf(scan).data(), scan.size()));
    }

    void pushStep(double heading, double metres, int64_t time = 0)
    {
        checked(waypost_push_step(m_engine, time, heading, metres));
    }

    /// `scan` gives nothing if it has no fresh scan. Start from one thread at a time.
    void startScanning(std::chrono::milliseconds interval, std::function<std::optional<Scan>()> scan)
    {
        stopScanning();
        m_scan = std::move(scan);
        checked(
            waypost_start_scanning(m_engine, static_cast<int>(interval.count()), &Engine::takeScan, this));
    }

    void stopScanning() { checked(waypost_stop_scanning(m_engine)); }

    void search(const std::string& text, std::function<void(const waypost_zone&)> found)
    {
        std::function<void(const waypost_zone&)> guarded = [&](const waypost_zone& zone) {
            guard([&] { found(zone); });
        };
        const auto call = [](void* user, const waypost_zone* zone) {
            (*static_cast<decltype(guarded)*>(user))(*zone);
        };
        checked(waypost_search(m_engine, text.c_str(), call, &guarded));
    }

    /// With no `from`, the route starts at the latest fix.
    Route routeTo(const std::string& place, bool stepFree = false, const waypost_position* from = nullptr)
    {
        return {checked(waypost_route_to_place(m_engine, from, place.c_str(), stepFree)), waypost_free_route};
    }

    Route routeTo(const waypost_position& to, bool stepFree = false, const waypost_position* from = nullptr)
    {
        return {checked(waypost_route_to(m_engine, from, &to, stepFree)), waypost_free_route};
    }

    std::string takeCrowd()
    {
        return std::unique_ptr<char, void (*)(void*)>(checked(waypost_take_crowd(m_engine)), std::free).get();
    }

    waypost_cache_usage cacheUsage() const
    {
        waypost_cache_usage usage{};
        checked(waypost_get_cache_usage(m_engine, &usage));
        return usage;
    }

private:
    template <class Result>
    static Result checked(Result result)
    {
        return result ? result : throw Error();
    }

    static Engine& self(void* user) { return *static_cast<Engine*>(user); }

    static std::vector<waypost_reading> viewOf(const Scan& scan)
    {
        std::vector<waypost_reading> view;
        for (const Reading& reading : scan) {
            view.push_back({reading.transmitter.c_str(), reading.level});
        }
        return view;
    }

    static bool takeScan(void* user, const waypost_reading** readings, size_t* count)
    {
        Engine& engine = self(user);
        bool isFresh = false;
        engine.guard([&] {
            if (auto scan = engine.m_scan()) {
                engine.m_taken = std::move(*scan);
                engine.m_takenView = viewOf(engine.m_taken);
                isFresh = true;
            }
        });
        *readings = engine.m_takenView.data();
        *count = engine.m_takenView.size();
        return isFresh;
    }

    template <class Work>
    void guard(Work work) const noexcept
    {
        try {
            work();
        } catch (const std::exception& error) {
            report(error.what());
        } catch (...) {
            report("A callback threw something that is not a std::exception");
        }
    }

    template <class Work>
    void deliver(Work work) const noexcept
    {
        const std::scoped_lock lock(m_callbacks);
        guard(work);
    }

    void report(const char* message) const noexcept
    {
        const std::scoped_lock lock(m_callbacks);
        m_options.onError(message);
    }

    Options m_options;
    mutable std::recursive_mutex m_callbacks; // a scan function may throw while a fix is delivered
    std::function<std::optional<Scan>()> m_scan;
    Scan m_taken;
    std::vector<waypost_reading> m_takenView;
    waypost_engine* m_engine = nullptr;
};

} // namespace waypost::sdk
