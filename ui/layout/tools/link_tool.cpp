#include "ui/layout/tools/link_tool.h"

#include "ui/layout/shapes.h"

#include <QComboBox>

namespace waypost::ui {

LinkTool::LinkTool(Session& session, LayoutSelection& selection)
    : LayoutTool(session, selection), m_kind(addChoice("newLinkKind", tr("Add"), linkKindTitles()))
{
}

QString LinkTool::nextStep() const
{
    return session().project().floors.size() < 2 ? tr("A link joins floors: add another floor first.")
                                                 : tr("Click where one gets on or off it.");
}

void LinkTool::click(const Pointer& pointer)
{
    const std::vector<Floor> floors = session().project().floorsByHeight();
    if (!canDraw() || floors.size() < 2) {
        return;
    }
    Link link{.id = newUid(), .kind = static_cast<LinkKind>(m_kind->currentIndex())};
    const size_t shown = std::ranges::find(floors, session().floor().id, &Floor::id) - floors.begin();
    const size_t lower = std::min(shown, floors.size() - 2);
    for (size_t floor = 0; floor < floors.size(); ++floor) {
        if (link.kind == LinkKind::Lift || floor == lower || floor == lower + 1) {
            link.landings.push_back({floors[floor].id, pointer.at});
        }
    }
    if (session().workspace().edit(tr("Add a link"), [&](Project& project) { project.links.put(link); })) {
        selection().select(link.id);
        Q_EMIT made();
    }
}

} // namespace waypost::ui
