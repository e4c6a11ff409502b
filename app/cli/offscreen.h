#pragma once

#include <QGuiApplication>

#include <memory>

namespace waypost::cli {

/// Fonts need an application object. This one needs no display.
std::unique_ptr<QGuiApplication> offscreenApplication();

} // namespace waypost::cli
