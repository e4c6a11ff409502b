#include "ui/compare/plan/layer_bar.h"

#include "core/site/rulings.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QComboBox>

#include <numeric>

namespace waypost::ui {
namespace {

QComboBox* barChoice(const char* name, const QString& help, int letters)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(help);
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    return box;
}

QAction* barSwitch(QToolBar& bar, const char* name, const QString& iconName, const QString& text)
{
    QAction* action = bar.addAction(icon(iconName), text);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setPriority(QAction::LowPriority); // which leaves its text to the tooltip
    return action;
}

} // namespace

LayerBar::LayerBar(QToolBar& bar, Focus& focus, Session& session)
    : m_focus(focus),
      m_session(session),
      m_map(barChoice("layer", tr("The heatmap shown"), 7)),
      m_transmitter(barChoice("transmitter",
                              tr("The transmitter; those most often heard on this floor come first"), 11)),
      m_rival(barChoice("rival", tr("The method that the selected one is set against"), 9))
{
    m_map->addItems({tr("Error"), tr("Signal"), tr("Difference"), tr("Belief"), tr("No heatmap")});
    m_transmitter->view()->setMinimumWidth(280);
    bar.addSeparator();
    m_arrows = barSwitch(bar, "arrows", "arrow-up-right", tr("Arrows from each truth to its fix"));
    m_arrows->setChecked(true);
    m_sideBySide = barSwitch(bar, "sideBySide", "layout-split", tr("Two methods side by side"));
    bar.addSeparator();
    bar.addWidget(m_map);
    m_transmitterPlace = bar.addWidget(m_transmitter);
    m_rivalPlace = bar.addWidget(m_rival);

    connect(m_map, &QComboBox::currentIndexChanged, this, &LayerBar::refresh);
    connect(m_transmitter, &QComboBox::currentIndexChanged, this, &LayerBar::changed);
    connect(m_rival, &QComboBox::activated, this,
            [this] { m_focus.selectRival(m_rival->currentData().toString().toStdString()); });
    connect(m_arrows, &QAction::toggled, this, &LayerBar::changed);
    connect(m_sideBySide, &QAction::toggled, this, &LayerBar::refresh);
    connect(&focus, &Focus::changed, this, &LayerBar::refresh);
    connect(&session.canvas(), &Canvas::floorChanged, this, &LayerBar::refresh);
    refresh();
}

LayerBar::Map LayerBar::map() const
{
    return static_cast<Map>(m_map->currentIndex());
}

std::string LayerBar::transmitter() const
{
    return m_transmitter->currentData().toByteArray().toStdString();
}

void LayerBar::refresh()
{
    m_transmitterPlace->setVisible(map() == Map::Signal);
    m_rivalPlace->setVisible(map() == Map::Difference || isSideBySide());
    if (map() == Map::Signal) {
        listTransmitters();
    }
    listRivals();
    Q_EMIT changed();
}

void LayerBar::listTransmitters()
{
    const auto& experiment = m_focus.bench().experiment();
    if (!experiment || (m_listedFor.lock() == experiment && m_listedFloor == m_session.floor().id)) {
        return;
    }
    m_listedFor = experiment;
    m_listedFloor = m_session.floor().id;
    const ScanTable& table = experiment->table;
    const auto floor = findFloor(table.floors, m_session.floor().name);
    std::vector<size_t> counts(table.transmitters.size());
    for (const uint32_t row :
         table.rowsWhere([&](const Scan& scan) { return scan.position && scan.position->floor == floor; })) {
        for (const Reading& reading : table.fingerprints[row]) {
            ++counts[reading.transmitter];
        }
    }
    std::vector<uint32_t> order(counts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](uint32_t number) { return counts[number]; });

    const QSignalBlocker blocker(m_transmitter);
    const std::string chosen = transmitter();
    m_transmitter->clear();
    for (const uint32_t number : order) {
        const std::string& id = table.transmitters[number];
        if (counts[number] > 0 || id == chosen) {
            m_transmitter->addItem(transmitterTitle(id, noteOn(m_session.project(), id).label),
                                   QByteArray::fromStdString(id));
        }
    }
    m_transmitter->setCurrentIndex(std::max(0, m_transmitter->findData(QByteArray::fromStdString(chosen))));
}

void LayerBar::listRivals()
{
    m_rival->clear();
    for (const Entry* entry : m_focus.bench().shown()) {
        if (entry != m_focus.method()) {
            m_rival->addItem(tr("against %1").arg(titleOf(*entry)), qString(entry->key));
        }
        if (entry == m_focus.rival()) {
            m_rival->setCurrentIndex(m_rival->count() - 1);
        }
    }
}

} // namespace waypost::ui
