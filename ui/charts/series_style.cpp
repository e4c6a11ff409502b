#include "ui/charts/series_style.h"

#include "core/base/hash.h"
#include "core/evaluation/comparison.h"
#include "core/methods/registry.h"

#include <array>

namespace waypost::ui {
namespace {

// Their yellow is darkened and their black is grey, so that both show on light and on dark.
constexpr std::array<QRgb, 8> okabeIto{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                       0xd55e00, 0x56b4e9, 0x8c8c8c, 0xc9b800};

/// The methods most often seen together come first, and get the solid lines.
Names methodsInStyleOrder()
{
    Names names(startingMethods());
    for (const Method& method : allMethods()) {
        names.intern(method.name);
    }
    return names;
}

} // namespace

SeriesStyle styleNumber(size_t index)
{
    constexpr std::array lines{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {okabeIto[index % okabeIto.size()], lines[index / okabeIto.size() % lines.size()]};
}

SeriesStyle methodStyle(std::string_view name)
{
    static const Names order = methodsInStyleOrder();
    if (const auto index = order.find(name)) {
        return styleNumber(*index);
    }
    const size_t taken = startingMethods().size(); // it will most likely stand beside those
    return {okabeIto[taken + stableHash(name) % (okabeIto.size() - taken)], Qt::DashDotDotLine};
}

} // namespace waypost::ui
