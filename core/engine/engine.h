#pragma once

#include "core/engine/crowd_queue.h"
#include "core/engine/locator.h"
#include "core/engine/model_source.h"
#include "core/engine/ticker.h"

#include <atomic>

namespace waypost {

/// A Locator as an app embeds it: any thread may call, and the model follows its file. The threading rules
/// are those of docs/sdk.md.
class Engine {
public:
    struct Options {
        bool tracked = false;
        size_t cacheBytes = 0; ///< 0 loads the model whole
        bool collectCrowd = false;
        double levelOffset = 0; ///< dB by which this device reads too high
        /// These must not throw.
        std::function<void(const Model&, const Locator::Outcome&)> onOutcome;
        std::function<void(const std::string&)> onError; ///< of work that no caller waits for
    };

    struct PlacedFix {
        Metres at;
        std::string floor; ///< by name, since a newer model may number its floors differently
    };

    Engine(const Path& model, Options options);

    std::shared_ptr<const Edition> edition() const { return m_source.current(); }
    void loadModel(const Path& path) { m_source.load(path); }
    /// Null if the model is loaded whole.
    const AreaCache* cache() const { return m_cache.get(); }
    CrowdQueue& crowd() { return m_crowd; }
    std::optional<PlacedFix> latestFix() const;

    void push(LiveScan scan);
    void push(const Step& step);

    /// Pushes what `scan` gives, from a thread of its own, in place of any earlier such function.
    void startScanning(std::chrono::milliseconds interval, std::function<std::optional<LiveScan>()> scan);
    /// Waits for a scan that is under way.
    void stopScanning();

    /// Throws if this thread is inside one of this engine's callbacks, where `what` would wait for itself.
    void requireOutsideCallback(std::string_view what) const;

private:
    template <class Input>
    Fix deliver(const Input& input);
    void tend();
    void reportFailureOf(const std::function<void()>& work);

    Options m_options;
    std::shared_ptr<AreaCache> m_cache;
    ModelSource m_source;
    CrowdQueue m_crowd;

    std::mutex m_delivering; ///< guards the next two, and keeps callbacks apart and in order
    std::shared_ptr<const Edition> m_adopted;
    Locator m_locator;

    mutable std::mutex m_latestMutex;
    std::optional<PlacedFix> m_latest;
    std::atomic<bool> m_hasMoved = false; ///< since areas were last fetched ahead

    Ticker m_tending; ///< threads come last, so that they stop first
    std::mutex m_scanningMutex;
    std::optional<Ticker> m_scanning;
};

} // namespace waypost
