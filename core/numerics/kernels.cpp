#include "core/numerics/kernels.h"

#include "core/numerics/simd.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numbers>
#include <numeric>

namespace waypost {
namespace {

/// exp(x) = 2ⁿ·exp(r), with n the whole number nearest x / ln 2, and exp(r) from its series.
inline float quickExp(float x)
{
    constexpr float rounder = 0x1.8p23F; // adding it leaves the whole part in the low bits
    constexpr float ln2High = 0.693359375F;
    constexpr float ln2Low = -2.12194440e-4F;
    // Limiting |x| in its bits needs no branch, and takes care of NaN too.
    const auto bits = std::bit_cast<uint32_t>(x);
    x = std::bit_cast<float>((bits & 0x80000000U) |
                             std::min(bits & 0x7fffffffU, std::bit_cast<uint32_t>(40.F)));
    const float shifted = x * std::numbers::log2e_v<float> + rounder;
    const float n = shifted - rounder;
    const float r = x - n * ln2High - n * ln2Low;
    const float tail = 1.F / 6 + r * (1.F / 24 + r * (1.F / 120 + r * (1.F / 720)));
    const float series = 1 + r * (1 + r * (0.5F + r * tail));
    return std::bit_cast<float>(std::bit_cast<uint32_t>(series) + (std::bit_cast<uint32_t>(shifted) << 23U));
}

using Octet = float __attribute__((vector_size(32)));
constexpr size_t octetSize = sizeof(Octet) / sizeof(float);

[[gnu::always_inline]] inline void addProduct(Octet& sum, const float* a, const float* b)
{
    Octet left;
    Octet right;
    std::memcpy(&left, a, sizeof(Octet));
    std::memcpy(&right, b, sizeof(Octet));
    sum += left * right;
}

} // namespace

WAYPOST_WIDE void addWeightedRows(Fingerprint features, const float* rows, std::span<float> sums)
{
    const size_t width = sums.size();
    float* __restrict out = sums.data();
    // Four rows a pass load and store the sums a quarter as often.
    for (; features.size() >= 4; features = features.subspan(4)) {
        const auto [a, b, c, d] = std::array{features[0], features[1], features[2], features[3]};
        for (size_t i = 0; i < width; ++i) {
            out[i] +=
                (a.level * rows[a.transmitter * width + i] + b.level * rows[b.transmitter * width + i]) +
                (c.level * rows[c.transmitter * width + i] + d.level * rows[d.transmitter * width + i]);
        }
    }
    for (const Reading a : features) {
        for (size_t i = 0; i < width; ++i) {
            out[i] += a.level * rows[a.transmitter * width + i];
        }
    }
}

WAYPOST_WIDE void addToRows(Fingerprint features, std::span<const float> values, float* rows)
{
    for (const auto [transmitter, level] : features) {
        float* __restrict row = rows + transmitter * values.size();
        for (size_t i = 0; i < values.size(); ++i) {
            row[i] += level * values[i];
        }
    }
}

WAYPOST_WIDE void dotWithRows(Fingerprint features, const float* rows, std::span<const float> values,
                              float* products)
{
    const size_t width = values.size();
    const size_t whole = width - width % octetSize;
    // Four rows a pass keep four sums going, where one would wait for each addition.
    for (size_t first = 0; first < features.size(); first += 4) {
        const auto rowAt = [&](size_t i) {
            return features[std::min(first + i, features.size() - 1)].transmitter;
        };
        const std::array four{rowAt(0), rowAt(1), rowAt(2), rowAt(3)};
        std::array<Octet, 4> sums{};
        for (size_t i = 0; i < whole; i += octetSize) {
#pragma GCC unroll 4
            for (size_t row = 0; row < 4; ++row) {
                addProduct(sums[row], &values[i], &rows[four[row] * width + i]);
            }
        }
#pragma GCC unroll 4
        for (size_t row = 0; row < 4; ++row) {
            const Octet& s = sums[row];
            float sum = ((s[0] + s[4]) + (s[1] + s[5])) + ((s[2] + s[6]) + (s[3] + s[7]));
            for (size_t i = whole; i < width; ++i) {
                sum += values[i] * rows[four[row] * width + i];
            }
            products[four[row]] = sum;
        }
    }
}

WAYPOST_WIDE void exponentiate(std::span<float> values, float factor)
{
    for (float& value : values) {
        value = quickExp(factor * value);
    }
}

WAYPOST_WIDE void centredSigmoid(std::span<float> values)
{
    for (float& value : values) {
        value = 1 / (1 + quickExp(-value)) - 0.5F;
    }
}

WAYPOST_WIDE float dotProduct(std::span<const float> a, const float* b)
{
    std::array<float, 8> sums{};
    size_t i = 0;
    for (; i + sums.size() <= a.size(); i += sums.size()) {
#pragma GCC unroll 1
        for (size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += a[i + lane] * b[i + lane];
        }
    }
    float sum = std::accumulate(sums.begin(), sums.end(), 0.F);
    for (; i < a.size(); ++i) {
        sum += a[i] * b[i];
    }
    return sum;
}

} // namespace waypost
