#pragma once

#include "ui/mode/session.h"

class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace waypost::ui {

/// The recorder's options. The project remembers them.
class RecordingForm : public QWidget {
    Q_OBJECT

public:
    explicit RecordingForm(Session& session);

private:
    void apply();
    void remember();

    Session& m_session;
    QLineEdit* m_survey;
    QSpinBox* m_scans;
    QDoubleSpinBox* m_height;
    QSpinBox* m_heading;
};

} // namespace waypost::ui
