// What libFuzzer calls. HARNESS names one function of harness.h.

#include "tests/fuzz/harness.h"

#include <QGuiApplication>

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    [[maybe_unused]] static const auto* const application = new QGuiApplication(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    waypost::fuzz::HARNESS({reinterpret_cast<const char*>(data), size});
    return 0;
}
