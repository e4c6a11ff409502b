#include "core/evaluation/descriptions.h"
#include "core/formats/plain_table.h"
#include "tests/support/hostile_names.h"
#include "tests/window/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/shell/modes.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QHelpEvent>
#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QTextDocument>
#include <QThreadPool>
#include <QToolTip>

namespace waypost {
namespace {

/// Reads every label, tooltip and cell that there is, and notes where Qt would take a name for HTML, or
/// would show its escapes.
class MarkupSweep {
public:
    void sweep()
    {
        for (QWidget* widget : QApplication::allWidgets()) {
            check(*widget, widget->toolTip(), Qt::AutoText);
            if (const auto* label = qobject_cast<QLabel*>(widget)) {
                check(*widget, label->text(), label->textFormat());
            } else if (const auto* menu = qobject_cast<QMenu*>(widget); menu && menu->toolTipsVisible()) {
                for (const QAction* action : menu->actions()) {
                    check(*widget, action->toolTip(), Qt::AutoText);
                }
            } else if (const auto* view = qobject_cast<QAbstractItemView*>(widget); view && view->model()) {
                sweepItems(*view, {});
            }
        }
    }

    /// For tooltips that are made on demand.
    void hoverOver(QWidget& widget)
    {
        for (int x = 0; x < widget.width(); x += 40) {
            for (int y = 0; y < widget.height(); y += 40) {
                hover(widget, {x, y});
            }
        }
    }

    void hover(QWidget& widget, QPoint at)
    {
        QHelpEvent event(QEvent::ToolTip, at, widget.mapToGlobal(at));
        QApplication::sendEvent(&widget, &event);
        check(widget, QToolTip::text(), Qt::AutoText);
    }

    QSet<QString> faults;
    QSet<QString> sightings; ///< the kinds of widget that showed the name rightly

private:
    void sweepItems(const QAbstractItemView& view, const QModelIndex& parent)
    {
        const QAbstractItemModel& model = *view.model();
        for (int row = 0; row < model.rowCount(parent); ++row) {
            for (QModelIndex cell = model.index(row, 0, parent); cell.isValid();
                 cell = cell.siblingAtColumn(cell.column() + 1)) {
                check(view, cell.data().toString(), Qt::PlainText);
                check(view, cell.data(Qt::ToolTipRole).toString(), Qt::AutoText);
                for (const auto side : {Qt::Horizontal, Qt::Vertical}) {
                    const int section = side == Qt::Horizontal ? cell.column() : row;
                    check(view, model.headerData(section, side, Qt::ToolTipRole).toString(), Qt::AutoText);
                }
            }
            if (view.inherits("QTreeView")) {
                sweepItems(view, model.index(row, 0, parent));
            }
        }
    }

    void check(const QWidget& widget, const QString& text, Qt::TextFormat format)
    {
        const QString name = QString::fromStdString(testing::hostileNames.front());
        const bool rich = format == Qt::RichText || (format == Qt::AutoText && Qt::mightBeRichText(text));
        const bool bare = text.contains(name);
        const bool escaped = text.contains(name.toHtmlEscaped());
        if ((bare && format != Qt::PlainText) || (escaped && !rich)) {
            faults << widget.metaObject()->className() + (' ' + widget.objectName()) + ": " + text;
        } else if (bare || escaped) {
            sightings << widget.metaObject()->className();
        }
    }
};

/// One job's result may start the next.
void awaitAllJobs()
{
    do {
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(20);
    } while (QThreadPool::globalInstance()->activeThreadCount() > 0);
}

template <class Widget>
QList<QPointer<Widget>> visibleIn(QWidget& window)
{
    QList<QPointer<Widget>> widgets;
    for (Widget* widget : window.findChildren<Widget*>()) {
        if (widget->isVisible()) {
            widgets << widget;
        }
    }
    return widgets;
}

} // namespace

class WindowNamesTest : public QObject {
    Q_OBJECT

    /// Chooses the first row of each list, so that panels show its details.
    void lookAround(testing::Driver& user)
    {
        awaitAllJobs();
        for (const auto& view : visibleIn<QAbstractItemView>(user.window())) {
            if (view && !view->inherits("QHeaderView") && view->model()) {
                view->setCurrentIndex(view->model()->index(0, 0));
            }
        }
        awaitAllJobs();
        for (const auto& chart : visibleIn<ui::ChartView>(user.window())) {
            m_sweep.hoverOver(*chart);
        }
        m_sweep.sweep();
    }

    void open(testing::Driver& user, const Project& project)
    {
        const Path path = m_scratch / fmt::format("{}.waypost", QTest::currentTestFunction());
        ProjectFile(path, ProjectFile::Access::Create).save({}, project);
        user.openProject(path);
    }

    testing::Scratch m_scratch;
    MarkupSweep m_sweep;

private slots:
    void init() { m_sweep = {}; }
    void cleanup() { QVERIFY2(m_sweep.faults.isEmpty(), qPrintable(m_sweep.faults.values().join('\n'))); }

    void theSweepCatchesACarelessLabel()
    {
        const QLabel careless("Floor <b>x</b>");
        MarkupSweep sweep;
        sweep.sweep();
        QCOMPARE(sweep.faults.size(), 1);
    }

    void everyModeShowsNamesAsText()
    {
        Project project = testing::hostileProject();
        storeSetup(project, {.methods = {{{.method = "knn", .label = testing::hostileNames.front()}}}});
        testing::Driver user;
        open(user, project);
        ui::ProjectView& view = *user.window().projectView();
        ui::Canvas& canvas = user.session().canvas();
        for (const ui::ModeKind& kind : ui::allModes()) {
            view.showMode(kind.name);
            awaitAllJobs();
            user.screenshot("names-" + kind.name);
            for (QAction* tool : view.mode(kind.name)->toolBar()->actions()) {
                if (tool->isCheckable() && tool->actionGroup()) {
                    tool->trigger();
                    user.clickCanvas({3, 3});
                    lookAround(user);
                    user.pressKey(Qt::Key_Escape);
                }
            }
            for (const auto& tabs : visibleIn<QTabBar>(user.window())) {
                for (int tab = 0; tabs && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    lookAround(user);
                }
            }
            m_sweep.hoverOver(canvas);
            m_sweep.hover(canvas, canvas.view().toScreen(Metres{3, 3}).toPoint());
            lookAround(user);
        }
        QVERIFY(m_sweep.sightings.contains("QLabel") && m_sweep.sightings.contains("QTreeWidget"));
    }

    void dialogsShowNamesAsText()
    {
        const Project ours = testing::hostileProject();
        Project theirs = ours;
        theirs.zones.modify(theirs.zones.begin()->id, [](Zone& zone) { zone.safe = true; });
        std::filesystem::create_directory(m_scratch / "<b>x<"); // so that a path holds the name
        ProjectFile(m_scratch / "<b>x</b>.waypost", ProjectFile::Access::Create).save({}, theirs);
        writeFile(m_scratch / "<b>x</b>.csv", plainTable(ours));
        testing::Driver user;
        open(user, ours);
        const auto sweepDialog = [&](const std::function<void()>& opening) {
            bool swept = false;
            user.answerDialog([&](QDialog& dialog) {
                awaitAllJobs();
                m_sweep.sweep();
                dialog.reject();
                swept = true;
            });
            opening();
            user.waitUntil([&] { return swept; }, "the dialog");
        };
        for (const char* name : {"<b>x</b>.waypost", "<b>x</b>.csv", "<b>x</b> is missing.csv"}) {
            sweepDialog([&] { user.window().takeFiles({m_scratch / name}); });
        }
        sweepDialog([&] { user.window().openProject(m_scratch / "<b>x</b> is missing.waypost"); });
        QVERIFY(m_sweep.sightings.contains("QLabel"));
    }
};

WAYPOST_SUITE(WindowNamesTest)

} // namespace waypost

#include "names_test.moc"
