#pragma once

#include "ui/layout/selection.h"

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace waypost::ui {

/// A tool for walls, zones or links, with a form of its settings.
class LayoutTool : public Tool {
    Q_OBJECT

public:
    /// For the side panel, which takes it over.
    QWidget* form() const { return m_form; }

    QString hint() const final;
    QCursor cursor() const override { return Qt::CrossCursor; }
    bool key(int key) override;

signals:
    /// It has made and selected something that wants a name.
    void made();

protected:
    LayoutTool(Session& session, LayoutSelection& selection);

    /// What to do next, once the floor can be drawn on.
    virtual QString nextStep() const = 0;
    bool canDraw() const { return obstacle().isEmpty(); }

    Session& session() const { return m_session; }
    LayoutSelection& selection() const { return m_selection; }
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& choices);
    QDoubleSpinBox* addWidth(const QString& label, double metres);

private:
    QString obstacle() const;

    Session& m_session;
    LayoutSelection& m_selection;
    QWidget* m_form;
    QFormLayout* m_fields;
};

/// A field for a stroke's width.
QDoubleSpinBox* widthField(const QString& name);

} // namespace waypost::ui
