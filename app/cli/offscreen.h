#pragma once

#include <QApplication>

#include <memory>

namespace waypost::cli {

/// Fonts and charts need an application object. This one needs no display.
std::unique_ptr<QApplication> offscreenApplication();

} // namespace waypost::cli
