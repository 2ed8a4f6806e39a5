// Work that no run should wait for.
#pragma once

#include <functional>
#include <string>

namespace tckit {

// Runs `work`, unless another thread or process is working under the same lock file.
void run_alone(const std::string& lock_path, const std::function<void()>& work);

// The same at low priority, in a detached copy of this process. Failures are silent. Call it only when no
// other thread is running.
void run_in_background(const std::string& lock_path, const std::function<void()>& work);

}  // namespace tckit
