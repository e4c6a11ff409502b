#pragma once

#include "ui/advice/adviser.h"

class QDoubleSpinBox;
class QLabel;

namespace waypost::ui {

/// The running held-out error against the user's target: whether they may leave.
class TargetBox : public QWidget {
    Q_OBJECT

public:
    TargetBox(Session& session, const Adviser& adviser);

private:
    void refresh();
    QString verdict(const SurveyCheck& check) const;

    Session& m_session;
    const Adviser& m_adviser;
    QLabel* m_error;
    QLabel* m_verdict;
    QLabel* m_detail;
    QDoubleSpinBox* m_target;
};

} // namespace waypost::ui
