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
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(headingLabel("Waypost", 28));
    words->addWidget(
        noteLabel(StartPage::tr("Survey a building, compare positioning methods, and see where they err.")));
    auto* masthead = new QHBoxLayout;
    masthead->setSpacing(14);
    masthead->addWidget(logo);
    masthead->addLayout(words, 1);
    return masthead;
}

QLayout* makeBeginnings(const QList<QAction*>& actions)
{
    auto* row = new QHBoxLayout;
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), " " + action->text().remove('&'));
        button->setMinimumHeight(34);
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    }
    row->addSpacing(8);
    row->addWidget(noteLabel(StartPage::tr("Or drop a plan or a data file here.")), 1);
    return row;
}

} // namespace

StartPage::StartPage(const QList<QAction*>& beginnings, Job& opening) : m_recent(new QWidget)
{
    auto* recentLayout = new QVBoxLayout(m_recent);
    recentLayout->setContentsMargins({});
    recentLayout->setSpacing(2);

    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addLayout(makeMasthead());
    column->addSpacing(10);
    column->addLayout(makeBeginnings(beginnings));
    column->addSpacing(10);
    column->addWidget(headingLabel(tr("Try a sample"), 15));
    column->addWidget(makeSamples());
    column->addSpacing(6);
    column->addWidget(m_recent);
    column->addWidget(new JobBar(opening, tr("Opening…")));
    column->addStretch(3);

    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->addStretch();
    centred->addLayout(column);
    centred->addStretch();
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
