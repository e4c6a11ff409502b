#include "ui/guide/panels/subject_bar.h"

#include "ui/guide/guide_words.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QToolBar>

namespace waypost::ui {

SubjectBar::SubjectBar(Session& session, GuideRunner& runner, QToolBar& toolBar)
    : m_session(session),
      m_runner(runner),
      m_subjects(new QComboBox),
      m_speeds(new QComboBox),
      m_note(noteLabel())
{
    m_subjects->setObjectName("subject");
    m_subjects->setToolTip(tr("Whom the blue dot follows"));
    m_subjects->setFixedWidth(190);
    m_subjects->view()->setMinimumWidth(380);
    m_speeds->setObjectName("speed");
    m_speeds->setToolTip(tr("How much faster than life"));
    for (const int speed : {1, 2, 4, 8, 16}) {
        m_speeds->addItem(tr("%1×").arg(speed), speed);
    }
    m_subjects->setFocusPolicy(Qt::TabFocus);
    m_speeds->setFocusPolicy(Qt::TabFocus);
    m_note->setObjectName("guideNote");

    toolBar.addWidget(m_subjects);
    toolBar.addSeparator();
    m_play = toolBar.addAction(icon("play-fill"), tr("Autopilot"), Qt::Key_Space, this, [this](bool playing) {
        m_runner.tell([playing](Guide& guide) { guide.setPlaying(playing); });
    });
    m_play->setToolTip(tr("Walk the route or play the walk, or pause (Space)"));
    m_tour = toolBar.addAction(icon("shuffle"), tr("Tour"), Qt::Key_T, this, [this](bool touring) {
        m_runner.tell([touring](Guide& guide) { guide.setTouring(touring); });
        Q_EMIT started();
    });
    m_tour->setToolTip(tr("Wander from place to place (T)"));
    m_play->setCheckable(true);
    m_tour->setCheckable(true);
    toolBar.addWidget(m_speeds);

    connect(m_subjects, &QComboBox::activated, this, [this](int index) { choose(m_choices[index]); });
    connect(m_speeds, &QComboBox::currentIndexChanged, this,
            [this] { m_runner.setSpeed(m_speeds->currentData().toInt()); });
    connect(&runner, &GuideRunner::stateChanged, this, &SubjectBar::refresh);
    connect(&runner, &GuideRunner::modelChanged, this, [this] {
        if (m_runner.model() && m_chosen.subject == GuideSubject::Nobody) {
            const bool isDemo = m_runner.stage() && !m_runner.stage()->echoesSurvey;
            choose({isDemo ? GuideSubject::Walker : GuideSubject::Device});
            m_runner.tell([isDemo](Guide& guide) { guide.setTouring(isDemo); });
            m_speeds->setCurrentIndex(isDemo ? 1 : 0);
        }
        listChoices();
        refresh();
    });
    refresh();
}

void SubjectBar::refresh()
{
    const auto& state = m_runner.state();
    const GuideSubject subject = state ? state->subject : GuideSubject::Nobody;
    const bool plays = subject == GuideSubject::Walker || subject == GuideSubject::Replay;
    m_subjects->setEnabled(state && m_runner.model());
    m_play->setText(subject == GuideSubject::Replay ? tr("Play") : tr("Autopilot"));
    m_play->setEnabled(plays);
    m_play->setChecked(plays && state->isPlaying);
    m_tour->setEnabled(subject == GuideSubject::Walker);
    m_tour->setChecked(state && state->isTouring);
    m_speeds->setEnabled(plays);
    m_note->setText(noteText());
    if (state && !std::ranges::equal(state->crew, m_devices, {}, &Dot::name)) {
        m_devices.clear();
        std::ranges::transform(state->crew, std::back_inserter(m_devices), &Dot::name);
        listChoices();
    }
}

void SubjectBar::listChoices()
{
    m_subjects->clear();
    m_choices.clear();
    if (!m_runner.model()) {
        return;
    }
    const auto add = [this](const QIcon& picture, const QString& text, const Choice& choice) {
        m_choices.push_back(choice);
        m_subjects->addItem(picture, text);
        if (std::tie(choice.subject, choice.device, choice.walk) ==
            std::tie(m_chosen.subject, m_chosen.device, m_chosen.walk)) {
            m_subjects->setCurrentIndex(m_subjects->count() - 1);
        }
    };
    if (m_runner.stage()) {
        add(icon("person-fill"), tr("Simulated walker"), {GuideSubject::Walker});
    }
    add(icon("broadcast"), tr("First device heard"), {GuideSubject::Device});
    std::set<std::string> devices(m_devices.begin(), m_devices.end());
    if (m_chosen.device) {
        devices.insert(*m_chosen.device); // it may have fallen silent
    }
    for (const std::string& device : devices) {
        add(icon("phone"), GuideWords::device(device), {GuideSubject::Device, device});
    }
    const QIcon replay = icon("play-circle");
    for (const bool learned : {false, true}) {
        for (const Walk& walk : m_session.project().walks) {
            if (m_runner.model()->learnedWalks.contains(walk.id) == learned) {
                add(replay, (learned ? tr("Learned walk %1") : tr("Unseen walk %1")).arg(qString(walk.name)),
                    {.subject = GuideSubject::Replay, .walk = walk.id});
            }
        }
    }
}

void SubjectBar::choose(const Choice& choice)
{
    m_chosen = choice;
    m_runner.tell([choice, project = m_session.project(), floor = m_session.floor().id](Guide& guide) {
        if (choice.subject == GuideSubject::Walker) {
            guide.followWalker(floor);
        } else if (choice.subject == GuideSubject::Replay) {
            guide.followReplay({project, choice.walk});
        } else {
            guide.followDevice(choice.device);
        }
    });
    Q_EMIT started();
}

QString SubjectBar::noteText() const
{
    const auto& model = m_runner.model();
    if (!model) {
        return {};
    }
    const QString method = qString(model->model.description().method);
    QStringList sentences{model->version > 0
                              ? tr("Model: version %1 in service (%2).").arg(model->version).arg(method)
                          : model->isEarly ? tr("Model: a rough %1, while the full one trains.").arg(method)
                                           : tr("Model: %1, trained on the surveys.").arg(method)};
    if (m_chosen.subject == GuideSubject::Replay) {
        sentences << (model->learnedWalks.contains(m_chosen.walk)
                          ? tr("It learned from this walk, so the dot is better than in life.")
                          : tr("It has not seen this walk."));
    } else if (m_chosen.subject == GuideSubject::Walker && m_runner.stage() &&
               m_runner.stage()->echoesSurvey) {
        sentences << tr("The simulated walker hears the survey's own scans with noise, so the dot is better "
                        "than in life.");
    }
    sentences << m_runner.problem();
    return sentences.join(' ').trimmed();
}

} // namespace waypost::ui
