#pragma once

#include "core/methods/model.h"
#include "core/site/walk.h"

namespace waypost {

/// Follows one walker, from the past alone, over any method's fixes. One thread at a time may use it.
/// The same steps and scans give the same fixes.
class Tracker {
public:
    explicit Tracker(Model model);
    Tracker(Tracker&&) noexcept;
    Tracker& operator=(Tracker&&) noexcept;
    ~Tracker();

    /// The walker after this step. No-signal until a scan has placed them.
    Fix advance(const Step& step);
    /// `scan` is in the model's numbering. A scan that is empty gives no-signal, and the walker is kept.
    Fix observe(Timestamp time, Fingerprint scan);
    /// Goes on from where the walker is, with a newer model of the same site.
    void adopt(Model model);

private:
    class State;

    std::unique_ptr<State> m_state;
};

} // namespace waypost
