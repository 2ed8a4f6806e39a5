// Work beside this thread's: on other cores, or after the run.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace tckit {

// Calls work(index, worker) for each index below `count`, starting them in order on up to `workers`
// threads. The first exception stops further starts, and is rethrown once all threads are done.
void parallel_for(std::size_t count, std::size_t workers,
                  const std::function<void(std::size_t, std::size_t)>& work);

// Calls step(worker) over and over on each of `workers` threads, until it returns false on that
// thread or throws on any.
void parallel_until(std::size_t workers, const std::function<bool(std::size_t)>& step);

std::size_t core_count();

// Runs `work`, unless another thread or process is working under the same lock file.
void run_alone(const std::string& lock_path, const std::function<void()>& work);

// The same at low priority, in a detached copy of this process. Failures are silent. Call it only when no
// other thread is running.
void run_in_background(const std::string& lock_path, const std::function<void()>& work);

}  // namespace tckit
