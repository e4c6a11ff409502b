#pragma once

#include "core/simulation/light.h"
#include "core/simulation/radio.h"
#include "core/site/project.h"

namespace waypost {

/// An imaginary site, with a plan and a simulated survey. Its files are in maps/<name>/.
struct Sample {
    std::string name;
    std::string title;   ///< translated
    std::string summary; ///< one line, translated

    /// The first floor's plan, without simulating anything.
    std::string planSvg() const;
};

std::vector<Sample> allSamples();

/// The same scans every time. Throws an Error that lists the names there are.
Project makeSample(std::string_view name);

/// Null unless the project began as a sample.
std::unique_ptr<Simulator> sampleSimulator(const Project& project);

// A sample's parts, for experiments that vary them.

RadioSite sampleRadioSite(std::string_view name);
LightSite sampleLightSite(std::string_view name);
/// The points of its training survey, or of its test survey.
std::vector<Position> samplePoints(std::string_view name, bool test = false);

} // namespace waypost
