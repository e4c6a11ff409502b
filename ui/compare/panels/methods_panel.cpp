#include "ui/compare/panels/methods_panel.h"

#include "core/methods/registry.h"
#include "ui/compare/results_table.h"
#include "ui/compare/run_actions.h"
#include "ui/compare/wording.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lazy_page.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace waypost::ui {
namespace {

/// Its menu is filled anew each time that it opens.
QToolButton* menuButton(const char* name, const QString& iconName, const std::function<void(QMenu&)>& fill)
{
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setProperty("arrowless", true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    return button;
}

} // namespace

MethodsPanel::MethodsPanel(ResultsModel& results, Focus& focus, RunActions& actions, Session& session)
    : m_results(results), m_focus(focus), m_session(session), m_note(noteLabel()), m_tabs(new QTabWidget)
{
    using enum ResultsModel::Column;
    auto* table = new ResultsTable(results, focus, actions, {Mean, Median, P75, P95});
    table->setObjectName("methods");
    table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_note->setObjectName("comparisonNote");
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumHeight(2 * m_note->fontMetrics().lineSpacing()); // so that the tabs stay still

    auto* top = new QWidget;
    QVBoxLayout* column = panelLayout(top);
    column->setContentsMargins(12, 6, 12, 2);
    column->setSpacing(6);
    column->addLayout(makeHeading(actions));
    column->addWidget(table);
    column->addWidget(m_note);
    column->addWidget(new JobBar(actions.job(), tr("Working")));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(top);
    layout->addWidget(m_tabs, 1);
    connect(&results, &ResultsModel::verdictChanged, this, &MethodsPanel::refreshNote);
    connect(&focus, &Focus::changed, this, &MethodsPanel::refreshNote);
}

int MethodsPanel::addPage(const QString& title, std::function<QWidget*()> make)
{
    return m_tabs->addTab(scrolling(new LazyPage(std::move(make))), title);
}

void MethodsPanel::showPage(int number)
{
    m_tabs->setCurrentIndex(number);
}

QLayout* MethodsPanel::makeHeading(RunActions& actions)
{
    QToolButton* add = menuButton("addMethod", "plus-lg", [this](QMenu& menu) { listMethods(menu); });
    add->setText(tr("Add method"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QToolButton* more =
        menuButton("more", "three-dots", [&actions](QMenu& menu) { actions.addActionsForAll(menu); });
    more->setToolTip(tr("Copy, export, or score your own program"));
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(headingLabel(tr("Methods")), 1);
    row->addWidget(add);
    row->addWidget(more);
    return row;
}

void MethodsPanel::listMethods(QMenu& menu)
{
    std::map<std::string, QMenu*> families;
    for (const Method& method : allMethods()) {
        QMenu*& family = families[method.family];
        if (!family) {
            family = menu.addMenu(plainCaption(qString(method.family)));
        }
        // The tab puts the summary in a column of its own.
        QAction* action =
            family->addAction(qString(method.name + '\t' + method.summary), this, [this, &method] {
                const Entry* known = m_focus.bench().entry(method.name);
                if (!known || !known->ticked) {
                    m_focus.bench().put(known ? Contender(known->contender) : Contender{method.name});
                }
                m_focus.selectMethod(method.name);
            });
        if (m_focus.bench().entry(method.name)) {
            action->setIcon(icon("check"));
        }
    }
}

void MethodsPanel::refreshNote()
{
    const Workbench& bench = m_focus.bench();
    const auto& experiment = bench.experiment();
    if (!experiment) {
        m_note->setText(m_session.project().scans.empty()
                            ? tr("There are no scans yet. Record a few points in Survey, or import a survey.")
                            : bench.problem());
        return;
    }
    QStringList lines{tr("%1: %2 scans train, %3 test.")
                          .arg(Wording::splitBy(experiment->split.by), formatNumber(experiment->trainScans()),
                               formatNumber(experiment->testScans())),
                      m_results.verdict()};
    if (const Entry* entry = m_focus.method(); entry && entry->run && !bench.isStale(*entry)) {
        const Run& run = *entry->run;
        if (run.fairMean) {
            lines << tr("This split flatters: with whole points held out, %1 errs by %2.")
                         .arg(titleOf(*entry), m_session.unit().format(*run.fairMean));
        }
        if (run.metrics.withoutFix > 0) {
            lines << tr("Scans with no fix, charged a blind guess: %1.").arg(run.metrics.withoutFix);
        }
    }
    lines.removeAll(QString());
    m_note->setText(lines.join('\n'));
}

} // namespace waypost::ui
