#include "ui/plan/straighten_tool.h"

#include "ui/widgets/job_bar.h"

#include <QDoubleSpinBox>
#include <QFormLayout>

namespace waypost::ui {

StraightenTool::StraightenTool(Session& session)
    : PlanTool(session, 4, tr("Straighten a photo"),
               tr("Click the corners of something that is a rectangle in the building, clockwise from its "
                  "top left, and give its size."),
               tr("Straighten")),
      m_width(addLengthField("width", tr("Along the top"))),
      m_height(addLengthField("height", tr("Down the side")))
{
    form()->setObjectName("straightenForm");
    fields().addRow(new JobBar(m_job, tr("Redrawing")));
    connect(&m_job, &Job::failed, &session, &Session::warn);
}

QString StraightenTool::hint() const
{
    const QStringList steps{tr("Click the top left corner"), tr("Click the top right corner"),
                            tr("Click the bottom right corner"), tr("Click the bottom left corner"),
                            tr("Type the rectangle's size on the right")};
    return plan() ? steps[static_cast<qsizetype>(picks().size())] : tr("Load a plan first");
}

QString StraightenTool::preview()
{
    if (!hasAllPicks() || m_width->value() == 0 || m_height->value() == 0) {
        return {};
    }
    return tr("The plan will be redrawn as if seen from straight ahead.") +
           fateOfSurvey(session().project(), *plan());
}

void StraightenTool::apply()
{
    KnownRectangle rectangle{.size = {m_width->value(), m_height->value()},
                             .clickError = clickError(*plan(), picks())};
    std::ranges::transform(picks(), rectangle.corners.begin(),
                           [this](const Pick& pick) { return plan()->transform.toPixels(pick.at); });
    m_job.start([photo = *plan(), rectangle](const Task&) { return Straightening(photo, rectangle); },
                [this, photo = *plan()](const Straightening& result) {
                    const auto straighten = [&](Project& project) {
                        if (project.plans.at(photo.id) != photo) {
                            fail("The plan changed while it was being straightened");
                        }
                        result.applyTo(project);
                    };
                    session().workspace().edit(tr("Straighten the plan"), straighten);
                });
}

} // namespace waypost::ui
