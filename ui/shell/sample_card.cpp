#include "ui/shell/sample_card.h"

#include "core/plans/plan_file.h"
#include "core/workspace/job.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>

namespace waypost::ui {
namespace {

constexpr QSize pictureSize(250, 150);

QImage pictureOf(const Sample& sample, double pixelRatio)
{
    const Plan plan = planFromBytes("plan.svg", sample.planSvg());
    const QSize size =
        QSize(plan.width, plan.height).scaled((pictureSize - QSize(8, 8)) * pixelRatio, Qt::KeepAspectRatio);
    // Drawn large and then shrunk, hairlines keep their weight.
    QImage picture = renderPlan(plan, 3 * size).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

SampleCard::SampleCard(const Sample& sample)
{
    setObjectName("card");
    setAccessibleName(qString(sample.title));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(pictureSize + QSize(20, 92));

    QLabel* picture = plainLabel();
    picture->setFixedSize(pictureSize);
    picture->setAlignment(Qt::AlignCenter);
    picture->setStyleSheet("background: white; border-radius: 4px");
    auto* title = new QHBoxLayout;
    title->addWidget(headingLabel(qString(sample.title), 14), 1);
    title->addWidget(simulatedBadge());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 6);
    layout->addWidget(picture);
    layout->addLayout(title);
    layout->addWidget(noteLabel(qString(sample.summary)), 1, Qt::AlignTop);

    (new Job(this))
        ->start([sample, ratio = devicePixelRatio()](const Task&) { return pictureOf(sample, ratio); },
                [picture](const QImage& image) { picture->setPixmap(QPixmap::fromImage(image)); });
}

} // namespace waypost::ui
