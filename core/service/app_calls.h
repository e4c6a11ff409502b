#pragma once

#include "core/engine/locator.h"
#include "core/engine/model_source.h"
#include "core/service/phone_scanner.h"

#include <QCache>

namespace waypost {

/// A model with all that calls need, so that none holds up the server. Making one is slow, and any thread
/// may.
struct ServedModel {
    ServedModel(Model model, size_t versionNumber, const Project& project);

    Edition edition;
    size_t version;
    HttpFile file;
    Records<Device> devices;
};

/// Answers /locate, /route and /model. Calls wait until there is a model to answer them.
class AppCalls : public QObject {
    Q_OBJECT

public:
    static constexpr int mostTrackedDevices = 1000; ///< beyond this, the longest silent starts afresh
    static constexpr int mostSteps = 1000;          ///< in one call

    explicit AppCalls(PhoneScanner& server);

    /// From now on. Tracked devices go on from where they are.
    void serve(std::shared_ptr<const ServedModel> model);
    /// Tells the calls that are waiting why there is no model.
    void turnAway(const std::string& cause);

signals:
    /// Answer it with `serve` or `turnAway`.
    void modelWanted();

private:
    using Call = HttpAnswer (AppCalls::*)(const HttpRequest&);

    struct Waiting {
        Call call;
        HttpRequest request;
        Respond respond;
    };

    void take(Call call, const HttpRequest& request, const Respond& respond);
    HttpAnswer locate(const HttpRequest& request);
    HttpAnswer route(const HttpRequest& request);
    HttpAnswer model(const HttpRequest& request);
    Locator& trackerOf(const std::string& device);

    std::shared_ptr<const ServedModel> m_served;
    std::vector<Waiting> m_waiting;
    QCache<QString, Locator> m_tracked{mostTrackedDevices};
};

} // namespace waypost
