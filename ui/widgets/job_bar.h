#pragma once

#include <QWidget>

class QLabel;

namespace waypost {
class Job;
}

namespace waypost::ui {

/// A job's name, progress and cancel button. It shows only while the job runs.
class JobBar : public QWidget {
    Q_OBJECT

public:
    JobBar(Job& job, const QString& text, QWidget* parent = nullptr);
    void setText(const QString& text);

private:
    QLabel* m_label;
};

} // namespace waypost::ui
