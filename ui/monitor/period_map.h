#pragma once

#include "core/workspace/job.h"
#include "ui/canvas/layers/heatmap_layer.h"

namespace waypost::ui {

class Session;
class Timeline;

/// The heatmap of the period that the timeline shows. Errors keep one scale through all the periods.
class PeriodMap : public HeatmapLayer {
    Q_OBJECT

public:
    enum class Kind { FrozenError, UpdatedError, Staleness };

    PeriodMap(Session& session, Timeline& timeline);
    void setKind(Kind kind);

private:
    ColourScale scale() const;
    void redraw();

    Session& m_session;
    Timeline& m_timeline;
    Kind m_kind = Kind::FrozenError;
    Job m_job;
};

} // namespace waypost::ui
