#include "core/site/rulings.h"

#include "core/base/error.h"

namespace waypost {
namespace {

std::string rulingKey(const std::string& transmitter)
{
    return "left_out:" + transmitter;
}

} // namespace

std::optional<bool> rulingOn(const Project& project, const std::string& transmitter)
{
    const auto ruling = project.setting(rulingKey(transmitter));
    return ruling ? std::optional(*ruling == "yes") : std::nullopt;
}

TransmitterNote noteOn(const Project& project, const std::string& transmitter)
{
    const Uid id = uidOfName(transmitter);
    const TransmitterNote* note = project.transmitterNotes.find(id);
    return note ? *note : TransmitterNote{id, transmitter};
}

void setLeftOut(Project& project, const std::string& transmitter, bool leftOut)
{
    if (TransmitterNote note = noteOn(project, transmitter); note.leftOut != leftOut) {
        note.leftOut = leftOut;
        project.transmitterNotes.put(std::move(note));
    }
}

void ruleOnTransmitter(Project& project, const std::string& transmitter, bool leftOut)
{
    if (!project.transmitters->find(transmitter)) {
        fail("The project has no transmitter \"{}\"", transmitter);
    }
    project.setSetting(rulingKey(transmitter), leftOut ? "yes" : "no");
    setLeftOut(project, transmitter, leftOut);
}

bool isLeftOut(const Project& project, const std::string& transmitter)
{
    return noteOn(project, transmitter).leftOut;
}

} // namespace waypost
