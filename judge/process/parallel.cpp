#include "process/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "process/platform.h"

namespace tckit {

void parallel_for(std::size_t count, std::size_t workers,
                  const std::function<void(std::size_t, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    parallel_until(std::min(workers, count), [&](std::size_t worker) {
        const std::size_t index = next++;
        if (index < count) work(index, worker);
        return index < count;
    });
}

void parallel_until(std::size_t workers, const std::function<bool(std::size_t)>& step) {
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto keep_on = [&](std::size_t worker) {
        try {
            while (!failed && step(worker)) continue;
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
    };
    std::vector<std::thread> helpers;
    try {
        for (std::size_t worker = 1; worker < workers; ++worker) helpers.emplace_back(keep_on, worker);
    } catch (const std::system_error&) {
        // The machine allows no more threads, so those that there are do it all.
    }
    keep_on(0);
    for (std::thread& helper : helpers) helper.join();
    if (failure) std::rethrow_exception(failure);
}

std::size_t core_count() {
    return static_cast<std::size_t>(std::max(platform::usable_cores(), 1));
}

}  // namespace tckit
