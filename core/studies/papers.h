#pragma once

#include "core/studies/study.h"

// One file a study, in papers/.

namespace waypost {

Study churnStudy();
Study fewLabelsStudy();
Study lightStudy();
Study tunnelStudy();
Study wolvesStudy();

} // namespace waypost
