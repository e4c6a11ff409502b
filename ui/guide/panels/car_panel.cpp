#include "ui/guide/panels/car_panel.h"

#include "core/guide/parking.h"
#include "ui/guide/guide_words.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QPushButton>

namespace waypost::ui {

CarPanel::CarPanel(Session& session, GuideRunner& runner, GuideTool& tool)
    : m_session(session),
      m_runner(runner),
      m_title(headingLabel({}, 14)),
      m_details(noteLabel()),
      m_badge(simulatedBadge()),
      m_park(new QPushButton(tr("Park here"))),
      m_find(new QPushButton(tr("Find my car"))),
      m_correct(new QPushButton(tr("Correct")))
{
    setObjectName("well");
    m_title->setObjectName("car");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_park->setToolTip(tr("Keep the blue dot's place as the car's (P)"));
    m_find->setToolTip(tr("Lead the way back to it (C)"));
    m_find->setProperty("primary", true);
    m_correct->setToolTip(tr("Click the plan where the car really is. Dragging its pin does the same."));
    m_correct->setCheckable(true);

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_badge);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_park, m_find, m_correct}) {
        button->setFocusPolicy(Qt::TabFocus); // the arrow keys stay with the walker
        buttons->addWidget(button);
    }
    QVBoxLayout* layout = panelLayout(this);
    layout->setSpacing(5);
    layout->addLayout(top);
    layout->addWidget(m_details);
    layout->addLayout(buttons);

    connect(m_park, &QPushButton::clicked, this, &CarPanel::park);
    connect(m_find, &QPushButton::clicked, this, &CarPanel::findCar);
    connect(m_correct, &QPushButton::toggled, &tool, &GuideTool::setCorrecting);
    connect(&tool, &GuideTool::correctingChanged, m_correct, &QPushButton::setChecked);
    connect(&runner, &GuideRunner::stateChanged, this,
            [this] { m_park->setEnabled(m_runner.state()->resting.hasPosition()); });
    connect(&session.workspace(), &Workspace::changed, this, [this](const Project& before) {
        const Project& now = m_session.project();
        if (before.settings != now.settings || before.floors != now.floors || before.zones != now.zones) {
            refresh();
        }
    });
    m_park->setEnabled(false);
    refresh();
}

void CarPanel::park()
{
    if (const auto& state = m_runner.state(); state && state->dot) {
        m_session.workspace().edit(tr("Park here"), [&](Project& project) {
            setParkedCar(project, carAt(state->resting, state->router.venue().floors, currentTime(),
                                        state->dot->simulated));
        });
    }
}

void CarPanel::findCar()
{
    if (m_car) {
        Q_EMIT goalChosen(goalOf(*m_car));
    }
}

void CarPanel::refresh()
{
    const Project& project = m_session.project();
    const auto before = std::exchange(m_car, parkedCar(project));
    m_find->setEnabled(m_car.has_value());
    m_correct->setEnabled(m_car.has_value());
    m_badge->setVisible(m_car && m_car->simulated);
    if (const auto& state = m_runner.state();
        before != m_car && state && state->progress && state->progress->goal.isCar) {
        m_car ? m_runner.tell([goal = goalOf(*m_car)](Guide& guide) { guide.goTo(goal); })
              : m_runner.tell(&Guide::endRoute);
    }
    if (!m_car) {
        m_title->setText(tr("My car"));
        m_details->setText(tr("Park, walk away, and be led back from anywhere."));
        return;
    }
    m_title->setText(qString(goalOf(*m_car).name));
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(m_car->time);
    QStringList details{floorTitle(project.floors.at(m_car->floor).name)};
    if (m_car->radius) {
        details << tr("within %1").arg(LengthUnit().format(*m_car->radius, 1));
    }
    details << (time.date() == QDate::currentDate() ? QLocale().toString(time.time(), "HH:mm")
                                                    : QLocale().toString(time, QLocale::ShortFormat));
    m_details->setText(details.join(" · "));
}

NamedSpot CarPanel::goalOf(const ParkedCar& car) const
{
    const Zone* bay = nearestBay(m_session.project(), car);
    const QString name = bay ? tr("My car, at %1").arg(qString(bay->name)) : tr("My car");
    return {.name = name.toStdString(), .floor = car.floor, .at = car.at, .isCar = true};
}

} // namespace waypost::ui
