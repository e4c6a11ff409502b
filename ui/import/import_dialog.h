#pragma once

#include "core/formats/importing.h"
#include "ui/mode/session.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace waypost::ui {

class ReadingForm;

/// Shows what a survey file would add to the project, and adds it. A clean file takes one click.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Session& session, Path path);

    void accept() override;

private:
    class Positions;

    /// One reading of the file, and a trial import of it.
    struct Preview {
        std::shared_ptr<const std::vector<NamedFile>> files;
        ReadOptions options;
        std::shared_ptr<const Delivery> delivery; ///< as far as the reader got
        bool isWhole = false;
        ImportReport report;
        QString problem;
    };

    static Preview previewOf(const Preview& last, const Path& path, ReadOptions options, Project project,
                             const ImportOptions& placing, const Task& task);

    QWidget* makeOutcomeSide();
    ImportOptions placing() const;
    void startPreview();
    void showPreview(Preview preview);
    void showOutcome();

    Session& m_session;
    Path m_path;
    std::optional<QString> m_kind;
    Preview m_preview;
    Job m_job;
    ReadingForm* m_form;
    Canvas* m_plot;
    Positions* m_positions;
    QLineEdit* m_survey;
    QComboBox* m_floor;
    QCheckBox* m_test;
    QLabel* m_summary;
    QPlainTextEdit* m_notes;
    QPushButton* m_import = nullptr;
    QPushButton* m_reset = nullptr;
};

} // namespace waypost::ui
