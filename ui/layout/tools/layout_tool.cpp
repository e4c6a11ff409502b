#include "ui/layout/tools/layout_tool.h"

#include "core/layout/layout.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace waypost::ui {

LayoutTool::LayoutTool(Session& session, LayoutSelection& selection)
    : m_session(session), m_selection(selection), m_form(new QWidget), m_fields(new QFormLayout(m_form))
{
    m_fields->setContentsMargins({});
}

QString LayoutTool::hint() const
{
    return canDraw() ? nextStep() : obstacle();
}

QString LayoutTool::obstacle() const
{
    const Plan* plan = m_session.project().plans.find(m_session.floor().id);
    return m_session.floor().id == Uid::None ? tr("Load a plan or add a floor first.")
           : plan && !plan->scaled           ? tr("Give the plan its scale first.")
                                             : QString();
}

bool LayoutTool::key(int key)
{
    if (key == Qt::Key_Delete) {
        m_selection.remove();
    }
    return key == Qt::Key_Delete;
}

QComboBox* LayoutTool::addChoice(const QString& name, const QString& label, const QStringList& choices)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->addItems(choices);
    m_fields->addRow(label, choice);
    connect(choice, &QComboBox::currentIndexChanged, this, &Layer::changed);
    return choice;
}

QDoubleSpinBox* LayoutTool::addWidth(const QString& label, double metres)
{
    QDoubleSpinBox* width = widthField("width");
    width->setValue(metres);
    m_fields->addRow(label, width);
    return width;
}

QDoubleSpinBox* widthField(const QString& name)
{
    auto* width = new QDoubleSpinBox;
    width->setObjectName(name);
    width->setRange(0, widestStroke);
    width->setSingleStep(0.1);
    width->setSuffix(LayoutTool::tr(" m"));
    return width;
}

} // namespace waypost::ui
