#include "ui/scanners/calibration_panel.h"

#include "core/site/rulings.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lists.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QInputDialog>
#include <QPushButton>
#include <QTreeWidget>

namespace waypost::ui {
namespace {

QTreeWidget* calibrationList(const QString& name, const QStringList& columns)
{
    QTreeWidget* list = flatList(name, columns);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    return list;
}

QString offsetText(const DeviceOffset& device)
{
    if (device.isReference || device.sharedPlaces == 0) {
        return device.isReference ? CalibrationPanel::tr("reference") : CalibrationPanel::tr("no overlap");
    }
    return CalibrationPanel::tr("%1%2 ± %3 dB")
        .arg(device.offset > 0 ? "+" : "", formatNumber(device.offset, 1),
             formatNumber(device.uncertainty, 1));
}

QString reasonText(const Suspect& suspect)
{
    if (suspect.reason == Suspect::Reason::Moves) {
        return CalibrationPanel::tr("strong over %1 m").arg(formatNumber(2 * suspect.radius));
    }
    return suspect.reason == Suspect::Reason::HotspotName ? CalibrationPanel::tr("a phone's name")
                                                          : CalibrationPanel::tr("your choice");
}

} // namespace

CalibrationPanel::CalibrationPanel(Session& session)
    : m_session(session),
      m_calibrator(session),
      m_on(new QCheckBox(tr("Calibrate the fingerprints"))),
      m_devices(calibrationList("offsets", {tr("Device"), tr("Overlap"), tr("Offset")})),
      m_devicesNote(noteLabel()),
      m_suspects(calibrationList("suspects", {tr("Left out"), tr("Why")})),
      m_suspectsNote(noteLabel())
{
    m_on->setObjectName("calibrate");
    m_devices->headerItem()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    m_devices->headerItem()->setToolTip(1, tr("Places that another device has surveyed too"));
    m_devices->headerItem()->setToolTip(
        2, tr("How much higher it reads than the reference, ± one standard error"));
    auto* leaveOut = new QPushButton(tr("Leave out…"));
    auto* suspectsTitle = new QHBoxLayout;
    suspectsTitle->addWidget(headingLabel(tr("Moving transmitters")), 1);
    suspectsTitle->addWidget(leaveOut);

    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(m_on);
    layout->addWidget(noteLabel(tr("Methods then see each device's levels less its offset, and no moving "
                                   "transmitter. The recorded readings never change.")));
    layout->addWidget(headingLabel(tr("Devices")));
    layout->addWidget(m_devices, 3);
    layout->addWidget(m_devicesNote);
    layout->addLayout(suspectsTitle);
    layout->addWidget(m_suspects, 2);
    layout->addWidget(m_suspectsNote);

    connect(m_on, &QCheckBox::clicked, this, [this](bool on) {
        m_session.workspace().edit(on ? tr("Switch calibration on") : tr("Switch calibration off"),
                                   [on](Project& project) { switchCalibration(project, on); });
    });
    connect(leaveOut, &QPushButton::clicked, this, &CalibrationPanel::askToLeaveOut);
    connect(m_suspects, &QTreeWidget::itemChanged, this, &CalibrationPanel::takeTick);
    connect(&m_calibrator, &Calibrator::estimated, this, &CalibrationPanel::refresh);
}

void CalibrationPanel::showEvent(QShowEvent* /*event*/)
{
    m_calibrator.setWatched(true);
    refresh();
}

void CalibrationPanel::hideEvent(QHideEvent* /*event*/)
{
    m_calibrator.setWatched(false);
}

void CalibrationPanel::refresh()
{
    m_on->setChecked(isCalibrationOn(m_session.project()));
    if (const auto& calibration = m_calibrator.calibration()) {
        listDevices(calibration->devices);
        listSuspects(calibration->suspects);
    } else {
        m_devicesNote->setText(tr("Comparing the devices…"));
    }
}

void CalibrationPanel::listDevices(const std::vector<DeviceOffset>& devices)
{
    m_devices->clear();
    for (const DeviceOffset& device : devices) {
        const QString name = device.device.empty() ? tr("Not known") : qString(device.device);
        auto* item =
            new QTreeWidgetItem(m_devices, {name, formatNumber(device.sharedPlaces), offsetText(device)});
        item->setToolTip(0, plainToolTip(name));
        for (const int column : {1, 2}) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    QString note;
    if (m_session.project().unit != SignalUnit::Dbm) {
        note = tr("Light levels are not calibrated.");
    } else if (devices.size() < 2) {
        note = tr("Offsets appear once two devices have recorded near the same points.");
    } else if (std::ranges::count(devices, 0, &DeviceOffset::sharedPlaces) > 0) {
        note =
            tr("To calibrate a device with no overlap, record five or more surveyed points again with it.");
    }
    m_devicesNote->setText(note);
    m_devicesNote->setVisible(!note.isEmpty());
}

void CalibrationPanel::listSuspects(const std::vector<Suspect>& suspects)
{
    const QSignalBlocker quiet(m_suspects);
    m_suspects->clear();
    for (const Suspect& suspect : suspects) {
        auto* item = new QTreeWidgetItem(
            m_suspects, {transmitterTitle(suspect.transmitter, suspect.label), reasonText(suspect)});
        item->setToolTip(0, plainToolTip(item->text(0)));
        item->setCheckState(0, isLeftOut(m_session.project(), suspect.transmitter) ? Qt::Checked
                                                                                   : Qt::Unchecked);
    }
    m_suspectsNote->setText(suspects.empty() ? tr("None seems to move.")
                                             : tr("Tick or untick one to overrule. Your choice lasts."));
}

void CalibrationPanel::takeTick(QTreeWidgetItem* item)
{
    rule(m_calibrator.calibration()->suspects[m_suspects->indexOfTopLevelItem(item)].transmitter,
         item->checkState(0) == Qt::Checked);
}

void CalibrationPanel::askToLeaveOut()
{
    const Project& project = m_session.project();
    QMap<QString, std::string> byTitle;
    for (const std::string& id : project.transmitters->all()) {
        const TransmitterNote* note = project.transmitterNotes.find(uidOfName(id));
        byTitle[transmitterTitle(id, note ? note->label : std::string())] = id;
    }
    bool accepted = false;
    const QString title = QInputDialog::getItem(this, tr("Leave out a transmitter"), tr("Transmitter"),
                                                byTitle.keys(), 0, false, &accepted);
    if (accepted && byTitle.contains(title)) {
        rule(byTitle[title], true);
    }
}

void CalibrationPanel::rule(const std::string& transmitter, bool leftOut)
{
    m_session.workspace().edit(leftOut ? tr("Leave out transmitter") : tr("Keep transmitter"),
                               [&](Project& project) { ruleOnTransmitter(project, transmitter, leftOut); });
}

} // namespace waypost::ui
