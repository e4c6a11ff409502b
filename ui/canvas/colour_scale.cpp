#include "ui/canvas/colour_scale.h"

#include "ui/widgets/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace waypost::ui {
namespace {

using Stops = std::array<QRgb, 9>;

// Even samples of viridis and of reversed inferno (van der Walt and Smith), and ColorBrewer's RdBu.
constexpr std::array<Stops, 3> rampStops{{
    {0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725},
    {0xfcffa4, 0xf6d746, 0xfca50a, 0xf37819, 0xdd513a, 0xbc3754, 0x932667, 0x6a176e, 0x420a68},
    {0x2166ac, 0x4393c3, 0x92c5de, 0xd1e5f0, 0xf7f7f7, 0xfddbc7, 0xf4a582, 0xd6604d, 0xb2182b},
}};

} // namespace

QRgb ColourScale::colourOf(double value) const
{
    const Stops& stops = rampStops[static_cast<size_t>(ramp)];
    const double share = (value - low) / (high - low);
    const double place = std::isnan(share) ? 0 : std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const size_t below = std::min(static_cast<size_t>(place), stops.size() - 2);
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]), place - below));
    };
    return qRgb(blend(qRed), blend(qGreen), blend(qBlue));
}

QString ColourScale::format(double value) const
{
    const double range = std::abs(high - low) * unitsPerValue;
    const int decimals =
        range > 0 ? std::clamp(1 - static_cast<int>(std::floor(std::log10(range))), 0, 8) : 1;
    return (formatNumber(value * unitsPerValue, decimals) + ' ' + unit).trimmed();
}

} // namespace waypost::ui
