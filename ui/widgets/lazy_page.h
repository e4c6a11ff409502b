#pragma once

#include <QWidget>

#include <functional>

namespace waypost::ui {

/// A tab's page whose content is made when it first shows, so that its mode comes up sooner.
class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<QWidget*()> makeContent) : m_makeContent(std::move(makeContent)) {}

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::function<QWidget*()> m_makeContent;
};

} // namespace waypost::ui
