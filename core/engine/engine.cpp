#include "core/engine/engine.h"

#include "core/site/heard.h"

#include <utility>

namespace waypost {
namespace {

constexpr std::chrono::seconds fileCheckInterval(1);

/// Marks this thread as being inside an engine's callback, while it lives.
class CallbackScope {
public:
    explicit CallbackScope(const Engine* engine) : m_engine(engine), m_outer(std::exchange(innermost, this))
    {
    }
    CallbackScope(const CallbackScope&) = delete;
    CallbackScope& operator=(const CallbackScope&) = delete;
    ~CallbackScope() { innermost = m_outer; }

    static bool isInside(const Engine* engine)
    {
        const CallbackScope* scope = innermost;
        while (scope && scope->m_engine != engine) {
            scope = scope->m_outer;
        }
        return scope != nullptr;
    }

private:
    static inline thread_local const CallbackScope* innermost = nullptr;

    const Engine* m_engine;
    const CallbackScope* m_outer;
};

} // namespace

Engine::Engine(const Path& model, Options options)
    : m_options(std::move(options)),
      m_cache(m_options.cacheBytes > 0 ? std::make_shared<AreaCache>(m_options.cacheBytes) : nullptr),
      m_source(model, m_cache),
      m_adopted(m_source.current()),
      m_locator(m_adopted->model(), m_options.tracked),
      m_tending(fileCheckInterval, [this] { tend(); })
{
}

std::optional<Engine::PlacedFix> Engine::latestFix() const
{
    const std::scoped_lock lock(m_latestMutex);
    return m_latest;
}

void Engine::push(LiveScan scan)
{
    const std::optional<LiveScan> asHeard = m_options.collectCrowd ? std::optional(scan) : std::nullopt;
    subtractOffset(scan, m_options.levelOffset);
    const Fix fix = deliver(scan);
    if (asHeard && fix.status == FixStatus::Ok) { // what a device hears elsewhere is not the site's to know
        m_crowd.add(*asHeard);
    }
}

void Engine::push(const Step& step)
{
    deliver(step);
}

template <class Input>
Fix Engine::deliver(const Input& input)
{
    requireOutsideCallback("Pushing a scan or a step");
    const std::scoped_lock lock(m_delivering);
    if (auto newest = m_source.current(); newest != m_adopted) {
        m_locator.adopt(newest->model());
        m_adopted = std::move(newest);
    }
    const Locator::Outcome outcome = m_locator.push(input);
    const Fix& fix = outcome.fix;
    if (fix.hasPosition()) {
        const std::scoped_lock latestLock(m_latestMutex);
        m_latest = {fix.position.xy(), m_locator.model().venue().floors[fix.position.floor].name};
    }
    if (fix.hasPosition() && m_cache) {
        m_hasMoved = true;
        m_tending.wake();
    }
    if (fix.hasPosition() || std::is_same_v<Input, LiveScan>) { // a scan is always answered
        const CallbackScope scope(this);
        m_options.onOutcome(m_locator.model(), outcome);
    }
    return fix;
}

void Engine::startScanning(std::chrono::milliseconds interval, std::function<std::optional<LiveScan>()> scan)
{
    requireOutsideCallback("Starting the timer");
    const auto take = [this, scan = std::move(scan)] {
        const CallbackScope scope(this);
        return scan();
    };
    const std::scoped_lock lock(m_scanningMutex);
    m_scanning.emplace(interval, [this, take] {
        reportFailureOf([&] {
            if (auto taken = take()) {
                push(std::move(*taken));
            }
        });
    });
}

void Engine::stopScanning()
{
    requireOutsideCallback("Stopping the timer");
    const std::scoped_lock lock(m_scanningMutex);
    m_scanning.reset();
}

void Engine::requireOutsideCallback(std::string_view what) const
{
    if (CallbackScope::isInside(this)) {
        fail("{} cannot be done from a callback or the scan function", what);
    }
}

void Engine::tend()
{
    reportFailureOf([this] {
        m_source.refresh();
        const auto latest = m_hasMoved.exchange(false) ? latestFix() : std::nullopt;
        const Model model = edition()->model();
        if (const auto floor = latest ? findFloor(model.floors(), latest->floor) : std::nullopt) {
            model.prefetchAround(model.venue().positionOf(latest->at, *floor));
        }
    });
}

void Engine::reportFailureOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::exception& error) {
        const std::scoped_lock lock(m_delivering);
        const CallbackScope scope(this);
        m_options.onError(error.what());
    }
}

} // namespace waypost
