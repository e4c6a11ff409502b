#include "ui/survey/chime.h"

#include <QThreadPool>

#include <canberra.h>

namespace waypost::ui {

void playChime()
{
    // Reaching the sound server can take a while.
    QThreadPool::globalInstance()->start([] {
        static ca_context* const context = [] {
            ca_context* created = nullptr;
            ca_context_create(&created);
            return created;
        }();
        ca_context_play(context, 0, CA_PROP_EVENT_ID, "complete", CA_PROP_CANBERRA_ENABLE, "1", nullptr);
    });
}

} // namespace waypost::ui
