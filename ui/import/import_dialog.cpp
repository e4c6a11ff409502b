#include "ui/import/import_dialog.h"

#include "ui/canvas/dots.h"
#include "ui/import/reading_form.h"
#include "ui/import/remembered_choices.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QThreadPool>

namespace waypost::ui {
namespace {

/// The command line's flags at the end of a message. Here the form stands in for them.
const QRegularExpression& flagHint()
{
    static const QRegularExpression pattern(R"( \((--[a-z-]+)[^()]*\)$)");
    return pattern;
}

QString rowsText(const Source& source)
{
    return ImportDialog::tr("Rows taken: %1. Refused: %2.")
        .arg(formatNumber(source.rowsTaken), formatNumber(source.rowsRefused()));
}

} // namespace

/// Every floor's positions at once, with those of test surveys in another colour.
class ImportDialog::Positions : public Layer {
public:
    using Layer::Layer;

    Bounds setTable(const ScanTable& table)
    {
        Bounds bounds;
        m_spots = {};
        m_hasScans = !table.scans.empty();
        for (const Scan& scan : table.scans) {
            if (scan.position) {
                std::vector<Metres>& spots = m_spots[table.surveys[scan.survey].test ? 1 : 0];
                if (spots.empty() || spots.back() != scan.position->xy()) { // a point's scans come together
                    spots.push_back(scan.position->xy());
                }
                bounds.include(scan.position->xy());
            }
        }
        Q_EMIT changed();
        return bounds;
    }

    void paint(QPainter& painter, const View& view) const override
    {
        paintDots(painter, view, m_spots[1], {2.5, ink::warning});
        paintDots(painter, view, m_spots[0], {3, ink::accent});
        if (m_hasScans && m_spots[0].empty() && m_spots[1].empty()) {
            paintTag(painter, view.rect().center(), ImportDialog::tr("No positions"), ink::faint);
        } else if (!m_spots[1].empty()) {
            paintTag(painter, {view.size.width() - 50, 18}, ImportDialog::tr("● test survey"), ink::warning);
        }
    }

private:
    std::array<std::vector<Metres>, 2> m_spots;
    bool m_hasScans = false;
};

ImportDialog::ImportDialog(Session& session, Path path)
    : QDialog(session.window()),
      m_session(session),
      m_path(std::move(path)),
      m_form(new ReadingForm),
      m_plot(new Canvas),
      m_positions(new Positions(this)),
      m_survey(new QLineEdit),
      m_floor(new QComboBox),
      m_test(new QCheckBox(tr("Test survey: judge models by it, and never train on it"))),
      m_summary(headingLabel({})),
      m_notes(new QPlainTextEdit)
{
    setObjectName("importDialog");
    setWindowTitle(tr("Import %1").arg(qString(m_path.filename().string())));
    resize(980, 620);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    m_import->setProperty("primary", true);
    m_reset = buttons->addButton(tr("Reset choices"), QDialogButtonBox::ResetRole);
    m_reset->setAutoDefault(false);
    m_form->setFixedWidth(400);

    auto* sides = new QHBoxLayout;
    sides->setSpacing(16);
    sides->addWidget(m_form);
    sides->addWidget(makeOutcomeSide(), 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(new JobBar(m_job, tr("Reading")), 1);
    bottom->addWidget(buttons, 1);
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(sides, 1);
    layout->addLayout(bottom);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_reset, &QPushButton::clicked, this, [this] {
        m_form->setOptions({});
        startPreview();
    });
    connect(m_form, &ReadingForm::edited, this, &ImportDialog::startPreview);
    connect(m_floor, &QComboBox::currentTextChanged, this, &ImportDialog::startPreview);
    connect(&m_job, &Job::failed, m_summary, &QLabel::setText);
    startPreview();
}

QWidget* ImportDialog::makeOutcomeSide()
{
    m_plot->setLayers({m_positions});
    m_survey->setObjectName("surveyName");
    m_test->setObjectName("test");
    m_floor->setObjectName("floor");
    m_floor->setEditable(true);
    m_floor->addItem({});
    for (const Floor& floor : m_session.project().floorsByHeight()) {
        m_floor->addItem(qString(floor.name));
    }
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_notes->setObjectName("notes");
    m_notes->setReadOnly(true);
    m_notes->setFrameShape(QFrame::NoFrame);
    m_notes->viewport()->setAutoFillBackground(false);
    m_notes->document()->setDocumentMargin(0);
    m_notes->setFixedHeight(96);

    auto* place = new QFormLayout;
    place->addRow(tr("Survey"), m_survey);
    place->addRow(tr("Floor"), m_floor);
    place->addRow(QString(), m_test);
    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(m_plot, 1);
    layout->addWidget(m_summary);
    layout->addWidget(m_notes);
    layout->addLayout(place);
    return side;
}

ImportOptions ImportDialog::placing() const
{
    return {m_survey->text().trimmed().toStdString(), m_floor->currentText().trimmed().toStdString(),
            m_test->isChecked()};
}

ImportDialog::Preview ImportDialog::previewOf(const Preview& last, const Path& path, ReadOptions options,
                                              Project project, const ImportOptions& placing, const Task& task)
{
    options.view = ScanView::Raw;
    Preview preview{last.files, options, last.delivery, last.isWhole && last.options == options};
    Source source;
    try {
        if (!preview.files) {
            preview.files = std::make_shared<const std::vector<NamedFile>>(unpackFiles(path, task));
        }
        if (!preview.isWhole) {
            readFiles(path, *preview.files, options, source, task);
            preview.delivery = std::make_shared<const Delivery>(std::exchange(source, {}));
            preview.isWhole = true;
        }
        preview.report = importScans(project, *preview.delivery, placing);
    } catch (const Error& error) {
        preview.problem = error.what();
        if (!preview.isWhole) {
            preview.delivery =
                std::make_shared<const Delivery>(Source{.columns = source.columns, .sheets = source.sheets});
        }
    }
    return preview;
}

void ImportDialog::startPreview()
{
    m_import->setEnabled(false);
    m_reset->setEnabled(m_form->options() != ReadOptions());
    m_job.start([last = m_preview, path = m_path, options = m_form->options(), project = m_session.project(),
                 place = placing()](
                    const Task& task) { return previewOf(last, path, options, project, place, task); },
                [this](Preview preview) { showPreview(std::move(preview)); });
}

void ImportDialog::showPreview(Preview preview)
{
    m_preview = std::move(preview);
    const Source& source = m_preview.delivery->source;
    if (!m_kind) {
        m_kind = kindOfSource(source);
        if (const ReadOptions remembered = rememberedChoices(*m_kind); remembered != ReadOptions()) {
            m_form->setOptions(remembered);
            startPreview();
            return;
        }
    }
    const QString flag = flagHint().match(m_preview.problem).captured(1);
    m_form->showReading(source, flag);
    if (const Bounds bounds = m_positions->setTable(source.table); !bounds.empty()) {
        m_plot->fit(bounds.grown(0.03 * bounds.size().length()));
    }
    QStringList surveys;
    for (const Survey& survey : source.table.surveys) {
        surveys.append(survey.test ? tr("%1 (test)").arg(qString(survey.name)) : qString(survey.name));
    }
    m_survey->setPlaceholderText(surveys.join(", "));
    m_floor->lineEdit()->setPlaceholderText(source.namesFloors ? tr("As in the file")
                                                               : tr("The file names none"));
    m_floor->setEnabled(source.table.floors.size() == 1 || flag == "--floor");
    showOutcome();
}

void ImportDialog::showOutcome()
{
    const Source& source = m_preview.delivery->source;
    const ImportReport& report = m_preview.report;
    const bool canImport = m_preview.problem.isEmpty() && report.scans > 0;
    QStringList notes;
    if (m_preview.isWhole) {
        notes.append(rowsText(source));
    }
    for (const Refusal& refusal : source.refusals) {
        notes.append(tr("Refused %1, as %2. The first is %3")
                         .arg(formatNumber(refusal.rows), qString(refusal.reason), qString(refusal.first)));
    }
    if (report.crowdScans > 0) {
        notes.append(tr("Scans with no position: %1. They come in as crowd scans.")
                         .arg(formatNumber(report.crowdScans)));
    }
    for (const auto& lines : {report.notes, source.warnings}) {
        for (const std::string& line : lines) {
            notes.append(qString(line).remove(flagHint()) + '.');
        }
    }
    const QString folder = qString(m_path.parent_path().string()) + '/';
    const auto shortened = [&](QString text) { return folder.size() > 1 ? text.remove(folder) : text; };
    m_notes->setPlainText(shortened(notes.join('\n')));

    const QString counts =
        (source.table.isSimulated() ? tr("Simulated scans: %1 · Transmitters: %2 · Floors: %3")
                                    : tr("Scans: %1 · Transmitters: %2 · Floors: %3"))
            .arg(formatNumber(report.scans), formatNumber(source.table.transmitters.size()),
                 formatNumber(source.table.floors.size()));
    m_summary->setText(!m_preview.problem.isEmpty() ? shortened(m_preview.problem).remove(flagHint()) + '.'
                       : canImport                  ? counts
                                                    : tr("The project has all of these scans already."));
    QPalette colours = palette();
    if (!canImport || source.rowsRefused() > 0) {
        colours.setColor(QPalette::WindowText, warningColour());
    }
    m_summary->setPalette(colours);
    m_import->setEnabled(canImport);
}

void ImportDialog::accept()
{
    rememberChoices(m_kind.value_or(QString()), m_form->options());
    const QString message =
        tr("Imported %1. %2").arg(qString(m_path.filename().string()), rowsText(m_preview.delivery->source));
    m_session.workspace().editInBackground(
        tr("Import scans"),
        [delivery = m_preview.delivery, place = placing()](Project& project) {
            importScans(project, *delivery, place);
        },
        m_session.sayOnceSaved(message));
    QThreadPool::globalInstance()->start([spent = std::move(m_preview)] {}); // a large file is slow to free
    QDialog::accept();
}

} // namespace waypost::ui
