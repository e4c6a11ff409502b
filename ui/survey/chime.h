#pragma once

namespace waypost::ui {

/// The desktop's sound for "done", played in the background. Silent where there is no sound.
void playChime();

} // namespace waypost::ui
