#pragma once

#include "core/site/fingerprints.h"

#include <algorithm>

namespace waypost {

/// A decision tree whose every leaf names a place.
struct Tree {
    struct Node {
        static constexpr uint32_t leaf = UINT32_MAX;

        uint32_t transmitter = leaf;
        float threshold = 0;
        /// A leaf's place. Otherwise the child for features up to the threshold, followed by the other.
        uint32_t next = 0;

        static auto fields(auto& self) { return std::tie(self.transmitter, self.threshold, self.next); }
    };

    std::vector<Node> nodes; ///< the root first, and children after their parents
    double say = 1;          ///< its weight in a vote

    /// `features` has one entry a transmitter.
    uint32_t placeOf(std::span<const float> features) const
    {
        const Node* node = nodes.data();
        while (node->transmitter != Node::leaf) {
            node = &nodes[node->next + (features[node->transmitter] > node->threshold ? 1 : 0)];
        }
        return node->next;
    }

    /// For stored data.
    bool isValid(size_t transmitterCount, size_t placeCount) const
    {
        const auto isSound = [&](const Node& node) {
            const bool leadsOn =
                node.next > static_cast<size_t>(&node - nodes.data()) && node.next < nodes.size() - 1;
            return node.transmitter == Node::leaf ? node.next < placeCount
                                                  : node.transmitter < transmitterCount && leadsOn;
        };
        return !nodes.empty() && say > 0 && say < 1e6 && std::ranges::all_of(nodes, isSound);
    }

    static auto fields(auto& self) { return std::tie(self.nodes, self.say); }
};

/// A scan's features with one entry a transmitter, for as long as this lives. One to a thread at a time.
class DenseFeatures {
public:
    DenseFeatures(Fingerprint features, size_t transmitterCount) : m_features(features)
    {
        values().resize(std::max(values().size(), transmitterCount));
        for (const auto [transmitter, value] : m_features) {
            values()[transmitter] = value;
        }
    }
    DenseFeatures(const DenseFeatures&) = delete;
    DenseFeatures& operator=(const DenseFeatures&) = delete;
    ~DenseFeatures()
    {
        for (const Reading& feature : m_features) {
            values()[feature.transmitter] = 0;
        }
    }

    operator std::span<const float>() const { return values(); }

private:
    static std::vector<float>& values()
    {
        thread_local std::vector<float> zeros;
        return zeros;
    }

    Fingerprint m_features;
};

} // namespace waypost
