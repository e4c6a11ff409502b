#include "ui/guide/panels/route_panel.h"

#include "core/routing/destinations.h"
#include "core/routing/zone_search.h"
#include "core/site/bays.h"
#include "core/site/polygon.h"
#include "ui/guide/guide_words.h"
#include "ui/guide/map/symbols.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

#include <set>

namespace waypost::ui {
namespace {

constexpr size_t mostPlacesListed = 200;

/// The largest first, bays last, and each name once.
std::vector<size_t> prominentFirst(const Venue& venue)
{
    std::vector<size_t> zones = searchZones(venue, "");
    std::ranges::stable_sort(zones, std::greater(), [&](size_t index) {
        const Venue::Zone& zone = venue.zones[index];
        return isBay(zone.category) ? -1 : boundsOf(zone.outline).size().length();
    });
    std::set<std::string_view> names;
    std::erase_if(zones, [&](size_t index) { return !names.insert(venue.zones[index].name).second; });
    return zones;
}

QLineEdit* searchField(const QString& name, const QString& iconName, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setProperty("search", true);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon(iconName), QLineEdit::LeadingPosition);
    return field;
}

QListWidget* roomyList(const QString& name)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setProperty("roomy", true);
    list->setIconSize({20, 20});
    list->setWordWrap(true);
    list->setFocusPolicy(Qt::NoFocus); // the keys stay with the field, or the canvas
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace

RoutePanel::RoutePanel(Session& session, GuideRunner& runner)
    : m_session(session),
      m_runner(runner),
      m_to(searchField("to", "search", tr("Where to?"))),
      m_from(searchField("from", "record-circle", tr("From my position"))),
      m_stepFree(new QCheckBox(tr("Step-free"))),
      m_summary(new QWidget),
      m_goal(headingLabel({}, 17)),
      m_figures(noteLabel()),
      m_directions(roomyList("directions")),
      m_advice(noteLabel()),
      m_places(roomyList("places")),
      m_searched(m_to)
{
    layOut();
    connectField(m_to);
    connectField(m_from);
    connect(m_places, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    connect(m_stepFree, &QCheckBox::toggled, this, [this](bool stepFree) {
        m_runner.tell([stepFree](Guide& guide) { guide.setRouteOptions({.stepFree = stepFree}); });
    });
    connect(&runner, &GuideRunner::stateChanged, this, &RoutePanel::follow);
    showLists();
}

void RoutePanel::startSearch()
{
    m_to->setFocus();
    m_to->selectAll();
}

void RoutePanel::goTo(const NamedSpot& goal)
{
    // The walker is put at the start, and is "my position" from then on.
    const bool walks = m_runner.state() && m_runner.state()->subject == GuideSubject::Walker;
    m_runner.tell([goal, start = m_start](Guide& guide) { guide.goTo(goal, start); });
    if (walks) {
        m_start.reset();
        m_from->clear();
    }
    m_to->clear();
    search(m_to);
    m_session.canvas().setFocus();
    Q_EMIT routeAsked();
}

void RoutePanel::layOut()
{
    m_goal->setObjectName("goal");
    m_goal->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_figures->setObjectName("routeFigures");
    m_stepFree->setToolTip(tr("Take lifts and ramps, and no stairs"));
    m_stepFree->setFocusPolicy(Qt::TabFocus);
    m_directions->setSelectionMode(QAbstractItemView::NoSelection);
    auto* end = new QPushButton(tr("End"));
    end->setToolTip(tr("End the route (Esc)"));
    end->setFocusPolicy(Qt::TabFocus);
    connect(end, &QPushButton::clicked, this, [this] { m_runner.tell(&Guide::endRoute); });

    auto* options = new QHBoxLayout;
    options->addWidget(m_from, 1);
    options->addWidget(m_stepFree);
    auto* summary = new QGridLayout(m_summary);
    summary->setContentsMargins(0, 4, 0, 0);
    summary->setVerticalSpacing(2);
    summary->addWidget(m_goal, 0, 0);
    summary->addWidget(m_figures, 1, 0);
    summary->addWidget(end, 0, 1, 2, 1);
    summary->setColumnStretch(0, 1);
    QVBoxLayout* layout = panelLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_to);
    layout->addLayout(options);
    layout->addWidget(m_summary);
    layout->addWidget(m_directions, 3);
    layout->addWidget(m_advice);
    layout->addWidget(m_places, 2);
}

void RoutePanel::connectField(QLineEdit* field)
{
    connect(field, &QLineEdit::textEdited, this, [this, field](const QString& text) {
        if (field == m_from && std::exchange(m_start, std::nullopt) && m_runner.state()->progress) {
            m_runner.tell([goal = m_runner.state()->progress->goal](Guide& guide) { guide.goTo(goal); });
        }
        search(text.isEmpty() ? m_to : field);
    });
    connect(field, &QLineEdit::returnPressed, this, [this] { choose(m_places->currentRow()); });
    const auto onKey = [&](Qt::Key key, auto action) {
        connect(new QShortcut(key, field, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
                action);
    };
    onKey(Qt::Key_Down,
          [this] { m_places->setCurrentRow(std::min(m_places->currentRow() + 1, m_places->count() - 1)); });
    onKey(Qt::Key_Up, [this] { m_places->setCurrentRow(std::max(m_places->currentRow() - 1, 0)); });
    onKey(Qt::Key_Escape, [this] {
        m_to->clear();
        search(m_to);
        m_session.canvas().setFocus();
    });
}

void RoutePanel::search(QLineEdit* field)
{
    m_searched = field;
    m_found.clear();
    m_places->clear();
    if (m_router) {
        const Venue& venue = m_router->venue();
        const std::string text = field->text().toStdString();
        listPlaces(venue, text.empty() ? prominentFirst(venue) : searchZones(venue, text));
        const Venue landings = landingPlaces(venue);
        std::vector<size_t> matches = searchZones(landings, text);
        std::ranges::stable_partition(matches, [&](size_t index) {
            return landings.floors[landings.zones[index].floor].id == m_session.floor().id;
        });
        listPlaces(landings, matches);
        m_places->setCurrentRow(field->text().isEmpty() ? -1 : 0);
    }
    showLists();
}

void RoutePanel::listPlaces(const Venue& venue, std::span<const size_t> zones)
{
    const QIcon pin = manoeuvrePicture(Manoeuvre::Arrive, 20, ink::faint);
    for (const size_t index : zones.first(std::min(zones.size(), mostPlacesListed - m_found.size()))) {
        const Venue::Zone& zone = venue.zones[index];
        QStringList details{qString(zone.category),
                            venue.floors.size() > 1 ? floorTitle(venue.floors[zone.floor].name) : QString()};
        details.removeAll(QString());
        new QListWidgetItem(pin, (qString(zone.name) + '\n' + details.join(" · ")).trimmed(), m_places);
        m_found.push_back(NamedSpot::of(venue, index));
    }
}

void RoutePanel::choose(int row)
{
    if (row < 0 || row >= std::ssize(m_found)) {
        return;
    }
    const NamedSpot chosen = m_found[row];
    if (m_searched == m_to) {
        goTo(chosen);
        return;
    }
    m_start = chosen;
    m_from->setText(qString(chosen.name));
    if (const GuideState& state = *m_runner.state();
        state.progress && !state.isTouring && !state.progress->hasArrived) {
        goTo(state.progress->goal);
    } else {
        search(m_to);
        startSearch();
    }
}

void RoutePanel::follow()
{
    const GuideState& state = *m_runner.state();
    if (!m_router || &m_router->venue() != &state.router.venue()) {
        m_router = state.router;
        search(m_searched);
    }
    if (const auto& progress = state.progress) {
        m_goal->setText(GuideWords::goal(progress->goal));
        m_figures->setText(progress->refusal ? qString(progress->refusal->refusal)
                           : !progress->line
                               ? tr("Waiting for a position. To see the route now, say where it starts.")
                           : progress->hasArrived ? tr("You have arrived")
                                                  : GuideWords::remaining(*progress));
    }
    listDirections();
    showLists();
}

void RoutePanel::listDirections()
{
    const auto& progress = m_runner.state()->progress;
    const auto line = progress ? progress->line : nullptr;
    if (std::exchange(m_listed, line) != line) {
        m_directions->clear();
        for (size_t index = 0; line && index < line->route().directions.size(); ++index) {
            const Direction& direction = line->route().directions[index];
            new QListWidgetItem(manoeuvrePicture(direction.manoeuvre, 20, QColor(0x3b82f0)),
                                GuideWords::direction(direction), m_directions);
        }
    }
    const int next = line && !progress->isPreview ? static_cast<int>(progress->nextDirection()) : 0;
    for (int row = 0; row < m_directions->count(); ++row) {
        QListWidgetItem* item = m_directions->item(row);
        if (const Qt::ItemFlags flags = row < next ? Qt::NoItemFlags : Qt::ItemIsEnabled;
            item->flags() != flags) {
            item->setFlags(flags); // what is done goes grey
            m_directions->scrollToItem(m_directions->item(next), QAbstractItemView::PositionAtCenter);
        }
    }
}

void RoutePanel::showLists()
{
    const auto& state = m_runner.state();
    const bool isSearching = !m_searched->text().isEmpty();
    const bool showsRoute = state && state->progress && !isSearching;
    m_summary->setVisible(showsRoute);
    m_directions->setVisible(showsRoute && m_directions->count() > 0);
    m_advice->setText(
        !m_router ? QString()
        : m_router->venue().zones.empty() && m_found.empty()
            ? tr("Click the plan to go there. To search by name, draw zones and places in Plan.")
        : m_found.empty() ? tr("No place has that name or category.")
                          : tr("Places"));
}

} // namespace waypost::ui
