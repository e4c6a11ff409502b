#include "core/methods/knn/knn.h"

#include "core/methods/common/parameters.h"
#include "core/methods/common/radio_map.h"
#include "core/methods/common/stages.h"

namespace waypost {
namespace {

enum class Weighting { Uniform, Distance, Vote };

Parameter metricParameter()
{
    return choiceParameter("metric", "The distance between two scans", "sorensen",
                           {"euclidean", "manhattan", "sorensen"});
}

Parameter weightingParameter()
{
    return choiceParameter("weighting",
                           "The neighbours' mean, their mean by 1/distance, or their commonest point",
                           "distance", {"uniform", "distance", "vote"});
}

using SharedMap = std::shared_ptr<const RadioMap>;

class Knn : public Estimator {
public:
    Knn(SharedMap map, const Settings& settings)
        : m_map(std::move(map)),
          m_count(settings.integer("k")),
          m_weighting(chosen<Weighting>(weightingParameter(), settings))
    {
    }

    Estimate estimate(Fingerprint scan) const override
    {
        const std::vector<Neighbour> neighbours = m_map->nearest(scan, m_count);
        if (m_weighting == Weighting::Distance) {
            return m_map->ballot().mean(votesByNearness(neighbours));
        }
        const std::vector<Vote> votes = equalVotes(neighbours);
        return m_weighting == Weighting::Vote ? m_map->ballot().winner(votes) : m_map->ballot().mean(votes);
    }

    void save(Parts& parts) const override { m_map->save(parts); }

private:
    SharedMap m_map;
    size_t m_count;
    Weighting m_weighting;
};

SharedMap knnMap(const TrainingSet& set, const Settings& settings, const FitContext& context)
{
    context.task.checkpoint();
    const LevelScale scale = levelScale(set, settings);
    return std::make_shared<RadioMap>(scale, scale(set.scans), set.positions,
                                      chosen<Metric>(metricParameter(), settings));
}

std::unique_ptr<Estimator> knnOver(const SharedMap& map, const TrainingSet& /*set*/, const Settings& settings,
                                   const FitContext& /*context*/)
{
    return std::make_unique<Knn>(map, settings);
}

std::unique_ptr<Estimator> loadKnn(const Parts& parts, const Frame& frame, const Settings& settings)
{
    return std::make_unique<Knn>(std::make_shared<RadioMap>(parts, frame), settings);
}

} // namespace

std::vector<Method> knnMethods()
{
    Method method{.name = "knn",
                  .family = "Neighbours",
                  .summary = "The k surveyed scans most like this one",
                  .parameters = {tuned(representationParameter("powed")), tuned(metricParameter()),
                                 tuned(integerParameter("k", "How many neighbours answer", 5, {1, 200},
                                                        {1, 3, 5, 9, 15, 25}, "scans")),
                                 weightingParameter(), lengthParameter("raw")},
                  .load = loadKnn};
    fitInStages(method, knnMap, knnOver, {"k", "weighting"}, 1); // a map is as large as the survey
    return {method};
}

} // namespace waypost
