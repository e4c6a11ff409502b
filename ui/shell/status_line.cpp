#include "ui/shell/status_line.h"

#include "ui/scanners/scanner_status.h"
#include "ui/widgets/labels.h"

namespace waypost::ui {

StatusLine::StatusLine(Session& session)
{
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 10, 0);
    addWidget(new ScannerStatus(session.scanners()), 1);
    QLabel* pointer = noteLabel();
    QLabel* saved = noteLabel(tr("Saved"));
    saved->setMinimumWidth(70);
    saved->setToolTip(tr("Every edit is written to the project at once"));
    for (QLabel* label : {pointer, saved}) {
        label->setWordWrap(false);
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        addPermanentWidget(label);
    }
    connect(&session.canvas(), &Canvas::pointerMoved, this, [&session, pointer](Metres at) {
        pointer->setText(tr("x %1    y %2").arg(session.unit().format(at.x), session.unit().format(at.y)));
    });
    connect(&session.workspace(), &Workspace::savingChanged, this, [&session, saved] {
        saved->setText(session.workspace().isSaving() ? tr("Saving…") : tr("Saved"));
    });
}

} // namespace waypost::ui
