#include "ui/survey/recording_form.h"

#include "core/base/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace waypost::ui {
namespace {

constexpr auto surveyKey = "recording_survey";
constexpr auto scansKey = "recording_scans";
constexpr auto heightKey = "recording_height";
constexpr int noHeading = -1;

} // namespace

RecordingForm::RecordingForm(Session& session)
    : m_session(session),
      m_survey(new QLineEdit),
      m_scans(new QSpinBox),
      m_height(new QDoubleSpinBox),
      m_heading(new QSpinBox)
{
    const Project& project = session.project();
    const auto remembered = [&](const char* key, double otherwise) {
        return parseNumber(project.setting(key).value_or("")).value_or(otherwise);
    };
    m_survey->setObjectName("surveyName");
    m_survey->setText(qString(project.setting(surveyKey).value_or("")));
    m_survey->setToolTip(tr("The survey that new scans join. Left empty, it is today's date."));
    m_scans->setObjectName("scansPerPoint");
    m_scans->setRange(1, 1000);
    m_scans->setValue(qRound(remembered(scansKey, Recorder::Options().scansPerPoint)));
    m_scans->setToolTip(tr("Fresh scans to take at each point, from each scanner"));
    m_height->setRange(0, 50);
    m_height->setSingleStep(0.1);
    m_height->setSuffix(" m");
    m_height->setValue(remembered(heightKey, 0));
    m_height->setToolTip(tr("The device's height above the floor"));
    m_heading->setRange(noHeading, 359);
    m_heading->setSpecialValueText(tr("none"));
    m_heading->setSuffix("°");
    m_heading->setValue(noHeading);
    m_heading->setToolTip(tr("The way the device faces, clockwise from the top of the plan"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const auto addField = [grid](const QString& text, QWidget* field) {
        const int index = grid->count() / 2;
        auto* label = new QLabel(text);
        label->setBuddy(field);
        grid->addWidget(label, index / 2, 2 * (index % 2));
        grid->addWidget(field, index / 2, 2 * (index % 2) + 1);
    };
    addField(tr("Survey"), m_survey);
    addField(tr("Scans"), m_scans);
    addField(tr("Height"), m_height);
    addField(tr("Heading"), m_heading);

    connect(m_survey, &QLineEdit::textChanged, this, &RecordingForm::apply);
    connect(m_scans, &QSpinBox::valueChanged, this, &RecordingForm::apply);
    connect(m_height, &QDoubleSpinBox::valueChanged, this, &RecordingForm::apply);
    connect(m_heading, &QSpinBox::valueChanged, this, &RecordingForm::apply);
    connect(m_survey, &QLineEdit::editingFinished, this, &RecordingForm::remember);
    connect(m_scans, &QSpinBox::editingFinished, this, &RecordingForm::remember);
    connect(m_height, &QSpinBox::editingFinished, this, &RecordingForm::remember);
    connect(&session.recorder(), &Recorder::beginning, this, &RecordingForm::apply); // it may be another day
    apply();
}

void RecordingForm::apply()
{
    m_survey->setPlaceholderText(formatDay(currentTime()));
    const QString survey = m_survey->text().trimmed();
    m_session.recorder().setOptions(
        {(survey.isEmpty() ? m_survey->placeholderText() : survey).toStdString(), m_scans->value(),
         m_height->value(),
         m_heading->value() == noHeading ? std::nullopt : std::optional<double>(m_heading->value())});
}

void RecordingForm::remember()
{
    m_session.workspace().store([this](Project& project) {
        project.setSetting(surveyKey, m_survey->text().toStdString());
        project.setSetting(scansKey, fmt::format("{}", m_scans->value()));
        project.setSetting(heightKey, fmt::format("{}", m_height->value()));
    });
}

} // namespace waypost::ui
