#include "ui/plan/align_tool.h"

#include "core/site/survey_edits.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPainter>

namespace waypost::ui {
namespace {

constexpr size_t mostPairs = 6;

/// Upright in the middle of `area`, unless its own scale already puts it there.
Plan broughtIntoSight(Plan plan, const Bounds& area)
{
    if (area.empty() || (plan.scaled && area.contains(plan.bounds().centre()))) {
        return plan;
    }
    const Metres size = plan.bounds().size();
    const double factor = plan.scaled ? 1 : std::max({area.size().x / size.x, area.size().y / size.y, 1e-3});
    plan.transform.right = plan.transform.right * factor;
    plan.transform.down = plan.transform.down * factor;
    plan.transform.origin = plan.transform.origin + (area.centre() - plan.bounds().centre());
    return plan;
}

} // namespace

AlignTool::AlignTool(Session& session)
    : PlanTool(session, 2 * mostPairs, tr("Align"),
               tr("Click a spot that both share, such as a stairwell's corner: first on this plan, then on "
                  "the other. Two pairs place the plan, and a third shows how well it fits."),
               tr("Apply")),
      m_reference(new QComboBox)
{
    form()->setObjectName("alignForm");
    fields().addRow(tr("Align with"), m_reference);
    m_reference->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_reference, &QComboBox::activated, this, &AlignTool::showReference);
    connect(&m_referenceLayer, &Layer::changed, this, &Layer::changed);
    connect(&m_movingLayer, &Layer::changed, this, &Layer::changed);
}

void AlignTool::begin()
{
    end();
    const Project& project = session().project();
    const auto add = [this](const QString& text, Uid floor) {
        m_reference->addItem(text, static_cast<qint64>(floor));
    };
    std::vector<Floor> floors = project.floorsByHeight();
    std::ranges::stable_sort(floors, {},
                             [this](const Floor& floor) { return std::abs(floor.z - session().floor().z); });
    for (const Floor& floor : floors) {
        const Plan* other = project.plans.find(floor.id);
        if (plan() && other && other->scaled && other != plan()) {
            add(floorTitle(floor.name), floor.id);
        }
    }
    if (plan() && surveyedSpots(project, plan()->id) > 1) {
        add(tr("This floor's surveyed points"), plan()->id);
        m_reference->setCurrentIndex(plan()->carriesSurvey ? 0 : m_reference->count() - 1);
    }
    showReference();
}

void AlignTool::beginReplacing(Plan next)
{
    end();
    m_replacement = std::move(next);
    m_reference->addItem(tr("The plan that it replaces"), static_cast<qint64>(session().floor().id));
    showReference();
}

void AlignTool::end()
{
    m_replacement.reset();
    m_moving.reset();
    m_reference->clear();
    m_referenceLayer.setPlan(nullptr);
    m_movingLayer.setPlan(nullptr);
}

Uid AlignTool::referenceFloor() const
{
    return Uid{m_reference->currentData().toLongLong()};
}

bool AlignTool::isFittingToSurvey() const
{
    return !m_replacement && referenceFloor() == session().floor().id;
}

Bounds AlignTool::referenceBounds() const
{
    Project reference = session().project();
    if (isFittingToSurvey()) {
        reference.plans.erase(referenceFloor());
    }
    return boundsOf(reference, referenceFloor());
}

void AlignTool::showReference()
{
    const Project& project = session().project();
    m_referenceLayer.setPlan(isFittingToSurvey() ? nullptr : project.plans.find(referenceFloor()));
    View ofReference = session().canvas().view();
    ofReference.floor.id = referenceFloor();
    m_points.setSpots({project, ofReference});
    reset();
    if (m_moving) {
        Bounds both = referenceBounds();
        both.include(m_moving->bounds());
        session().canvas().fit(both);
    }
}

std::vector<Landmark> AlignTool::landmarks() const
{
    std::vector<Landmark> pairs;
    for (size_t i = 0; i + 1 < picks().size(); i += 2) {
        pairs.push_back(
            {m_onMoving[i / 2], picks()[i + 1].at, clickError(*m_moving, std::span(picks()).subspan(i, 2))});
    }
    return pairs;
}

void AlignTool::click(const Pointer& pointer)
{
    if (!m_moving || hasAllPicks()) {
        return;
    }
    Pointer aimed = pointer;
    if (!wantsReferenceClick()) {
        m_onMoving.push_back(m_moving->transform.toPixels(pointer.at));
    } else if (isFittingToSurvey()) {
        double nearest = pointer.reach();
        for (const Point& point : session().project().points) {
            if (const double gap = (point.at - pointer.at).length();
                point.floor == referenceFloor() && gap <= nearest) {
                nearest = gap;
                aimed.at = point.at;
            }
        }
    }
    PlanTool::click(aimed);
}

QString AlignTool::preview()
{
    if (m_reference->count() == 0) {
        return {};
    }
    m_onMoving.resize((picks().size() + 1) / 2);
    const std::vector<Landmark> pairs = landmarks();
    const std::optional<Plan> revision = m_replacement ? inPlaceOf(*m_replacement, *plan()) : std::nullopt;
    m_placed = false;
    if (pairs.size() >= 2) {
        m_moving = m_replacement ? fittedOver(*m_replacement, *plan(), pairs) : fittedTo(*plan(), pairs);
    } else {
        m_moving =
            revision ? *revision : broughtIntoSight(m_replacement.value_or(*plan()), referenceBounds());
    }
    m_placed = pairs.size() >= 2 || revision;
    m_moving->id = plan()->id;
    m_moving->carriesSurvey = plan()->carriesSurvey && !isFittingToSurvey();
    m_movingLayer.setPlan(&*m_moving);
    m_movingLayer.setOpacity(wantsReferenceClick() ? 0.15 : m_placed ? 0.55 : 0.85);
    if (!m_placed) {
        return {};
    }
    const QString fit =
        pairs.size() < 2
            ? tr("The new plan lies over the old. If they match, apply; if not, click shared spots.")
        : m_moving->residual
            ? tr("The %1 pairs are left %2 apart (root mean square).")
                  .arg(QString::number(pairs.size()), session().unit().format(*m_moving->residual))
            : tr("Two pairs give the plan its place and its scale. A third would check them.");
    return fit + fateOfSurvey(session().project(), *m_moving);
}

void AlignTool::apply()
{
    const Plan fitted = *m_moving;
    const std::optional<Plan> replacement = m_replacement;
    session().workspace().edit(
        replacement ? tr("Replace the plan") : tr("Align the plan"), [&](Project& project) {
            replacement ? replacePlan(project, *replacement, fitted) : fitPlan(project, fitted);
        });
}

QString AlignTool::hint() const
{
    if (!m_moving) {
        return plan() ? tr("There is nothing to align with yet: it takes another floor's plan with a scale, "
                           "or a survey")
                      : tr("Load a plan first");
    }
    const QString pair = QString::number(picks().size() / 2 + 1);
    if (!wantsReferenceClick()) {
        return m_placed ? tr("Apply, or click spot %1 on the see-through plan").arg(pair)
                        : tr("Click spot %1 on %2").arg(pair, qString(m_moving->fileName));
    }
    return tr("Now click spot %1 on: %2").arg(pair, m_reference->currentText());
}

void AlignTool::paint(QPainter& painter, const View& view) const
{
    const Floor* floor = session().project().floors.find(referenceFloor());
    if (!m_moving || !floor) {
        return;
    }
    painter.fillRect(view.rect(), Qt::white);
    View ofReference = view;
    ofReference.floor = *floor;
    for (const Layer* layer :
         std::initializer_list<const Layer*>{&m_referenceLayer, &m_movingLayer, &m_points}) {
        painter.save();
        layer->paint(painter, ofReference);
        painter.restore();
    }
    for (size_t i = 0; i < picks().size(); ++i) {
        const bool onReference = i % 2 == 1;
        const QPointF at =
            view.toScreen(onReference ? picks()[i].at : m_moving->transform.toMetres(m_onMoving[i / 2]));
        const QColor colour = onReference ? ink::warning : ink::accent;
        paintCross(painter, at, colour);
        paintTag(painter, at + QPointF(onReference ? 20 : -20, -16), QString::number(i / 2 + 1), colour);
    }
}

} // namespace waypost::ui
