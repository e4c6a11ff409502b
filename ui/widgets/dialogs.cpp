#include "ui/widgets/dialogs.h"

#include "ui/widgets/text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace waypost::ui {
namespace {

std::optional<Path> chosenIn(QFileDialog& dialog, const QString& suggestedName = {})
{
    QSettings settings;
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    dialog.setDirectory(settings.value("lastFolder", documents).toString());
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const QString file = dialog.selectedFiles().constFirst();
    settings.setValue("lastFolder", QFileInfo(file).absolutePath());
    return pathOf(file);
}

} // namespace

std::optional<Path> chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog);
}

std::optional<Path> chooseFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenIn(dialog);
}

std::optional<Path> chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                                     const QString& filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    std::optional<Path> path = chosenIn(dialog, suggestedName);
    if (!path || path->has_extension()) {
        return path;
    }
    // With QFileDialog's default suffix, a desktop's own dialog would ask about replacing the bare name.
    *path += QRegularExpression(R"(\*(\.\w+))").match(dialog.selectedNameFilter()).captured(1).toStdString();
    QMessageBox box(QMessageBox::Warning, title,
                    QObject::tr("%1 exists. Replace it?").arg(qString(path->filename().string())),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return !QFileInfo::exists(qString(path->string())) || box.exec() == QMessageBox::Yes ? path
                                                                                         : std::nullopt;
}

void showError(QWidget* parent, const QString& message)
{
    QMessageBox box(QMessageBox::Warning, "Waypost", message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace waypost::ui
