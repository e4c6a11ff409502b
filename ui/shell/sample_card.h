#pragma once

#include "core/simulation/samples.h"

#include <QPushButton>

namespace waypost::ui {

/// A sample on the start page: its plan, title and one line.
class SampleCard : public QPushButton {
    Q_OBJECT

public:
    explicit SampleCard(const Sample& sample);
};

} // namespace waypost::ui
