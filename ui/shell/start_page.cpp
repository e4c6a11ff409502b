#include "ui/shell/start_page.h"

#include "ui/shell/preferences.h"
#include "ui/shell/sample_card.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace waypost::ui {
namespace {

QLayout* makeMasthead()
{
    QLabel* logo = plainLabel();
    logo->setPixmap(applicationIcon().pixmap(56));
    auto* masthead = new QVBoxLayout;
    masthead->setSpacing(6);
    masthead->addWidget(logo);
    masthead->addWidget(headingLabel("Waypost", 28));
    masthead->addWidget(noteLabel(
        StartPage::tr("Survey a building, compare positioning methods, and guide people through it.")));
    return masthead;
}

QLayout* makeBeginnings(const QList<QAction*>& actions)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), " " + action->text().remove('&'));
        button->setMinimumHeight(34);
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        column->addWidget(button);
    }
    column->addWidget(noteLabel(StartPage::tr("Or drop a plan or a data file here.")));
    return column;
}

} // namespace

StartPage::StartPage(const QList<QAction*>& beginnings, Job& opening) : m_recent(new QWidget)
{
    auto* recentLayout = new QVBoxLayout(m_recent);
    recentLayout->setContentsMargins({});
    recentLayout->setSpacing(2);

    auto* side = new QWidget;
    side->setFixedWidth(250);
    auto* own = new QVBoxLayout(side);
    own->setContentsMargins({});
    own->setSpacing(20);
    own->addLayout(makeMasthead());
    own->addLayout(makeBeginnings(beginnings));
    own->addWidget(m_recent);
    own->addStretch();

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(10);
    grid->addWidget(side, 1, 1, 3, 1);
    grid->setColumnMinimumWidth(2, 8);
    grid->addWidget(headingLabel(tr("Try a sample"), 15), 1, 3);
    grid->addWidget(makeSamples(), 2, 3, Qt::AlignTop);
    grid->addWidget(new JobBar(opening, tr("Opening…")), 3, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(4, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(4, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(page));
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    constexpr size_t mostShown = 5;
    qDeleteAll(m_recent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    std::vector<Path> paths = recentProjects();
    paths.resize(std::min(paths.size(), mostShown));
    if (!paths.empty()) {
        m_recent->layout()->addWidget(headingLabel(tr("Recent"), 15));
    }
    for (const Path& path : paths) {
        auto* button = new QToolButton;
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIcon(icon("file-earmark"));
        button->setText(plainCaption(" " + qString(path.stem().string())));
        button->setToolTip(plainToolTip(qString(path.string())));
        connect(button, &QToolButton::clicked, this, [this, path] { Q_EMIT projectChosen(path); });
        m_recent->layout()->addWidget(button);
    }
}

QWidget* StartPage::makeSamples()
{
    constexpr int cardsAcross = 3;
    auto* cards = new QWidget;
    auto* grid = new QGridLayout(cards);
    grid->setContentsMargins({});
    grid->setSpacing(14);
    for (const Sample& sample : allSamples()) {
        auto* card = new SampleCard(sample);
        connect(card, &SampleCard::clicked, this, [this, name = sample.name] { Q_EMIT sampleChosen(name); });
        grid->addWidget(card, grid->count() / cardsAcross, grid->count() % cardsAcross, Qt::AlignLeft);
    }
    return cards;
}

} // namespace waypost::ui
