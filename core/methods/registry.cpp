#include "core/methods/registry.h"

#include "core/base/text.h"
#include "core/methods/bp/bp.h"
#include "core/methods/elm/elm.h"
#include "core/methods/fusion/fusion.h"
#include "core/methods/grnn/grnn.h"
#include "core/methods/knn/knn.h"
#include "core/methods/manifold/manifold.h"
#include "core/methods/trees/trees.h"

namespace waypost {

const std::vector<Method>& allMethods()
{
    static const std::vector<Method> methods = [] {
        const std::vector<std::vector<Method>> families{
            fusionMethods(), knnMethods(),
            elmMethods(),    {laprlsMethod(), lpccaMethod(), colocalizationMethod()},
            grnnMethods(),   bpMethods(),
            treeMethods(),
        };
        std::vector<Method> all;
        for (const auto& family : families) {
            all.insert(all.end(), family.begin(), family.end());
        }
        return all;
    }();
    return methods;
}

const Method& methodNamed(std::string_view name)
{
    std::vector<std::string> names;
    for (const Method& method : allMethods()) {
        if (method.name == lowerCase(trimmed(name))) {
            return method;
        }
        names.push_back(method.name);
    }
    fail("There is no method \"{}\". The methods are: {}", name, joined(names));
}

} // namespace waypost
