#include "ui/compare/panels/split_panel.h"

#include "ui/compare/wording.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace waypost::ui {

SplitPanel::SplitPanel(Workbench& bench) : m_bench(bench), m_by(new QComboBox), m_help(noteLabel())
{
    m_by->setObjectName("splitBy");
    for (size_t by = 0; by < splitNames.size(); ++by) {
        m_by->addItem(Wording::splitBy(static_cast<SplitBy>(by)));
    }
    connect(m_by, &QComboBox::currentIndexChanged, this, &SplitPanel::commit);
    auto* form = new QFormLayout;
    form->addRow(tr("Split"), m_by);
    const auto addNumber = [&](const QString& label, int low, int high, const QString& help) {
        auto* box = new QSpinBox;
        box->setRange(low, high);
        box->setKeyboardTracking(false);
        box->setToolTip(help);
        form->addRow(label, box);
        connect(box, &QSpinBox::valueChanged, this, &SplitPanel::commit);
        return box;
    };
    m_share =
        addNumber(tr("Held out"), 1, 99, tr("The share of the points, walks, devices or dates to test on"));
    m_share->setSuffix(tr("%"));
    m_folds = addNumber(tr("Folds"), 1, SplitOptions::mostFolds,
                        tr("With more than one, each part is held out in turn"));
    m_seed = addNumber(tr("Seed"), 0, INT32_MAX, tr("Of the split and of the methods"));
    m_seeds = addNumber(tr("Seeds"), 1, SplitOptions::mostSeeds,
                        tr("Repeat with this many seeds, and pool the errors"));

    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_help);
    layout->addStretch();
    connect(&bench, &Workbench::changed, this, &SplitPanel::refresh);
    refresh();
}

void SplitPanel::refresh()
{
    const SplitOptions split = m_bench.split();
    if (m_shown != split) {
        m_shown.reset(); // so that filling the fields commits nothing
        m_by->setCurrentIndex(static_cast<int>(split.by));
        m_share->setValue(qRound(100 * split.testShare));
        m_folds->setValue(split.folds);
        m_seed->setValue(static_cast<int>(split.seed));
        m_seeds->setValue(split.seeds);
        m_shown = split;
    }
    const SplitBy by = m_bench.experiment() ? m_bench.experiment()->split.by : split.by;
    m_share->setEnabled(by != SplitBy::Survey && split.folds == 1);
    m_folds->setEnabled(split.by != SplitBy::Survey);
    m_help->setText(helpFor(split.by));
}

void SplitPanel::commit()
{
    if (m_shown) {
        const auto by = static_cast<SplitBy>(m_by->currentIndex());
        m_bench.setSplit({by, m_share->value() / 100.0, by == SplitBy::Survey ? 1 : m_folds->value(),
                          static_cast<uint64_t>(m_seed->value()), m_seeds->value()});
    }
}

QString SplitPanel::helpFor(SplitBy by)
{
    const std::array lines{
        tr("Tests on the test survey if there is one, and otherwise on whole points that no method has "
           "seen."),
        tr("Tests on whole points, and whole walks, that no method has seen."),
        tr("Tests on the surveys that are marked as test surveys in Survey."),
        tr("Tests on whole walks that no method has seen."),
        tr("Tests on devices that no method has seen: how well will someone else's phone do?"),
        tr("Tests on the latest days: how well does the map last?"),
        tr("Puts scans of one point on both sides, so it flatters. Use it only to check a published "
           "figure.")};
    return lines.at(static_cast<size_t>(by));
}

} // namespace waypost::ui
