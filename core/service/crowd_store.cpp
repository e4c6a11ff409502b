#include "core/service/crowd_store.h"

#include "core/site/project_scans.h"

#include <QPointer>
#include <QTimer>

namespace waypost {
namespace {

/// The transmitters that one commit brings to a project. They join it together, as that copies its list.
class Newcomers {
public:
    explicit Newcomers(const Project& project)
        : m_known(project.transmitters),
          m_unit(project.scans.empty() ? std::nullopt : std::optional(project.unit))
    {
    }

    const Names& names() const { return m_names; }

    /// Notes the scans' transmitters, or else says why the project cannot take them.
    std::optional<std::string> admit(std::span<const LiveScan> scans)
    {
        Names fresh;
        const SignalUnit unit = m_unit.value_or(scans.front().unit);
        for (const LiveScan& scan : scans) {
            if (scan.unit != unit) {
                return unit == SignalUnit::Dbm ? "This project holds dBm, and cannot take light levels"
                                               : "This project holds light levels, and cannot take dBm";
            }
            for (const Heard& heard : scan.heard) {
                if (!m_known->find(heard.transmitter) && !m_names.find(heard.transmitter)) {
                    fresh.intern(heard.transmitter);
                }
            }
        }
        if (fresh.size() > 0 &&
            m_known->size() + m_names.size() + fresh.size() > CrowdStore::mostTransmitters) {
            return fmt::format("Posts may bring a project to at most {} transmitters",
                               CrowdStore::mostTransmitters);
        }
        m_unit = unit;
        internAll(fresh, m_names);
        return std::nullopt;
    }

private:
    std::shared_ptr<const Names> m_known;
    std::optional<SignalUnit> m_unit;
    Names m_names;
};

} // namespace

ScanKeeper::Store ScanKeeper::atOnce(std::function<void(const Change&)> save)
{
    return [save = std::move(save)](const Change& change, const Stored& stored) {
        std::optional<std::string> failure;
        try {
            save(change);
        } catch (const Error& error) {
            failure = error.what();
        }
        stored(failure);
    };
}

void CrowdStore::add(Post post)
{
    m_waiting.push_back(std::move(post));
    if (m_waiting.size() == 1) {
        // One commit takes all that has arrived, so the disk's delay is shared.
        QTimer::singleShot(0, this, &CrowdStore::commit);
    }
}

void CrowdStore::commit()
{
    if (m_isStoring || m_waiting.empty()) {
        return;
    }
    m_isStoring = true;
    const auto posts = std::make_shared<std::vector<Post>>(std::exchange(m_waiting, {}));
    m_store([posts](Project& project) { addPosts(project, *posts); },
            [self = QPointer(this), posts](const std::optional<std::string>& failure) {
                if (self) {
                    self->answer(std::exchange(*posts, {}), failure);
                }
            });
}

void CrowdStore::addPosts(Project& project, std::vector<Post>& posts)
{
    Newcomers newcomers(project);
    for (Post& post : posts) {
        if (const auto refusal = newcomers.admit(post.scans)) {
            post.answer = {HttpStatus::Conflict, *refusal};
            post.scans.clear();
        }
    }
    adoptTransmitters(project, newcomers.names());
    for (const Post& post : posts) {
        for (const LiveScan& scan : post.scans) {
            addScan(project, scan, {.survey = surveyNamed(project, "Crowd", false)});
        }
    }
}

void CrowdStore::answer(const std::vector<Post>& posts, const std::optional<std::string>& failure)
{
    Q_EMIT committed(QString::fromStdString(failure.value_or("")));
    for (const Post& post : posts) {
        post.respond(failure ? HttpAnswer{HttpStatus::InternalError, *failure} : post.answer);
    }
    m_isStoring = false;
    QTimer::singleShot(0, this, &CrowdStore::commit); // for those that came meanwhile
}

} // namespace waypost
