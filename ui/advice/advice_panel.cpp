#include "ui/advice/advice_panel.h"

#include "ui/advice/target_box.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lists.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QTreeWidget>

namespace waypost::ui {
namespace {

enum GuidanceMap { CoverageMap, ExpectedErrorMap, NoMap };

QTreeWidget* guidanceList(const QString& name)
{
    QTreeWidget* list = flatList(name, {QString(), QString()}, 1);
    list->setHeaderHidden(true);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    return list;
}

QLayout* headingWith(const QString& text, QWidget* control)
{
    auto* row = new QHBoxLayout;
    row->addWidget(headingLabel(text), 1);
    row->addWidget(control);
    return row;
}

} // namespace

AdvicePanel::AdvicePanel(Session& session)
    : m_session(session),
      m_adviser(session),
      m_marks(m_adviser),
      m_mapChoice(new QComboBox),
      m_next(guidanceList("suggestions")),
      m_record(new QPushButton(icon("record-circle"), tr("Record here"))),
      m_nextNote(noteLabel()),
      m_suspects(guidanceList("suspects")),
      m_suspectsNote(noteLabel())
{
    m_mapChoice->setObjectName("guidanceMap");
    m_mapChoice->addItems({tr("Coverage"), tr("Expected error"), tr("None")});

    m_record->setToolTip(tr("Stand on the chosen spot, then record it"));

    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(new TargetBox(session, m_adviser));
    layout->addLayout(headingWith(tr("Map"), m_mapChoice));
    layout->addLayout(headingWith(tr("Measure here next"), m_record));
    layout->addWidget(m_next, 100);
    layout->addWidget(m_nextNote);
    layout->addWidget(headingLabel(tr("Points to check")));
    layout->addWidget(m_suspects, 70);
    layout->addWidget(m_suspectsNote);
    layout->addStretch(1);

    connect(m_mapChoice, &QComboBox::currentIndexChanged, this, &AdvicePanel::showMap);
    for (const auto show :
         {&AdvicePanel::showMap, &AdvicePanel::showSuggestions, &AdvicePanel::showSuspects}) {
        connect(&m_adviser, &Adviser::changed, this, show);
    }
    const auto chosen = [this] { return m_adviser.advice().next.at(m_next->currentIndex().row()); };
    connect(m_next, &QTreeWidget::clicked, this, [this, chosen] { centreOn(chosen().at); });
    connect(m_record, &QPushButton::clicked, this, [this, chosen] { Q_EMIT recordWanted(chosen()); });
    // Queued, since a change of floor rebuilds the list.
    connect(m_suspects, &QTreeWidget::clicked, this, [this](const QModelIndex& index) {
        const Position at = m_adviser.findings().suspects.at(index.row()).at;
        QTimer::singleShot(0, this, [this, at, floor = m_adviser.findings().floors.at(at.floor).id] {
            m_session.showFloor(floor);
            centreOn(at.xy());
        });
    });
    showSuggestions();
    showSuspects();
}

void AdvicePanel::showEvent(QShowEvent* /*event*/)
{
    setAwake(true);
}

void AdvicePanel::hideEvent(QHideEvent* /*event*/)
{
    setAwake(false);
}

void AdvicePanel::setAwake(bool awake)
{
    m_adviser.setAwake(awake);
    m_marks.setShown(awake);
    showMap();
}

void AdvicePanel::showMap()
{
    const bool isCoverage = m_mapChoice->currentIndex() == CoverageMap;
    const Heatmap& map = isCoverage ? m_adviser.advice().coverage : m_adviser.advice().expectedError;
    if (!isVisible() || m_mapChoice->currentIndex() == NoMap || map.empty()) {
        m_map.clear();
        return;
    }
    const double high = isCoverage ? worstCoverageShown(map) : worstErrorShown(map);
    const LengthUnit& unit = m_session.unit();
    m_map.setHeatmap(map, {ColourScale::Ramp::Heat, 0, high,
                           isCoverage ? tr("To the nearest point") : tr("Expected error"), unit.symbol,
                           unit.perMetre});
}

void AdvicePanel::showSuggestions()
{
    const int chosen = m_next->currentIndex().row();
    m_next->clear();
    for (const auto& [at, planned, gap] : m_adviser.advice().next) {
        const QString why = planned != Uid::None ? tr("planned")
                            : std::isinf(gap)    ? QString()
                                                 : tr("%1 from a point").arg(m_session.unit().format(gap, 1));
        new QTreeWidgetItem(m_next,
                            {tr("%1.  %2").arg(m_next->topLevelItemCount() + 1).arg(spotText(at)), why});
    }
    const int count = m_next->topLevelItemCount();
    m_next->setCurrentItem(
        m_next->topLevelItem(chosen > 0 && chosen < count && !m_adviser.isStale() ? chosen : 0));
    m_next->setVisible(count > 0);
    m_record->setEnabled(count > 0);
    m_nextNote->setVisible(count == 0);
    m_nextNote->setText(m_adviser.isAdvising() ? tr("Looking…")
                                               : tr("Load a plan, or record three points on this floor."));
}

void AdvicePanel::showSuspects()
{
    const auto& [check, suspects, floors] = m_adviser.findings();
    const int chosen = m_suspects->currentIndex().row();
    m_suspects->clear();
    for (const SuspectPoint& suspect : suspects) {
        const QString spot = spotText(suspect.at.xy());
        new QTreeWidgetItem(
            m_suspects,
            {floors.size() > 1 ? tr("%1: %2").arg(qString(floors[suspect.at.floor].name), spot) : spot,
             AdviceLayer::complaint(suspect, floors, m_session.unit())});
    }
    m_suspects->setCurrentItem(m_suspects->topLevelItem(chosen));
    m_suspects->setVisible(!suspects.empty());
    m_suspectsNote->setText(
        suspects.empty() ? tr("None so far. A mis-click, or a point on the wrong floor, would show here.")
                         : tr("With the Select tool, move such a point, delete it or record it again."));
}

void AdvicePanel::centreOn(Metres at)
{
    View view = m_session.canvas().view();
    view.centre = at;
    m_session.canvas().setView(view);
}

QString AdvicePanel::spotText(Metres at) const
{
    return tr("x %1, y %2")
        .arg(formatNumber(at.x * m_session.unit().perMetre, 1), m_session.unit().format(at.y, 1));
}

} // namespace waypost::ui
