// Polling by name needs no platform code, and sees a save by rename, a new file and a network folder
// alike. A look at one problem takes some tens of microseconds.
#include "cli/watch.h"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "base/error.h"
#include "languages/table.h"
#include "process/interrupt.h"
#include "process/job.h"
#include "process/stamp.h"
#include "report/terminal.h"
#include "workspace/selection.h"

namespace tckit {
namespace {

using Names = std::vector<std::string>;

Names watched_files(const Names& operands) try {
    Names files;
    for (const ProblemPaths& paths : problems_named(operands)) {
        files.push_back(paths.solution);
        for (const std::string& name : visible_names(paths.folder)) files.push_back(paths.in_folder(name));
    }
    return files;
} catch (const std::runtime_error&) {
    return {};  // the run will say what is wrong
}

Names headers_of(const Names& files) {
    Names headers;
    for (const std::string& file : files) {
        try {
            if (language_of(file) == nullptr) continue;
            const Source source = read_source(file);
            headers.insert(headers.end(), source.files.begin() + 1, source.files.end());
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    return headers;
}

std::string snapshot_of(const Names& files) {
    std::string snapshot;
    for (const std::string& file : files) snapshot += file + '\0' + stamp_of(file) + '\0';
    return snapshot;
}

class Watcher {
public:
    explicit Watcher(const Names& operands) : operands_(operands) { remember(); }

    // A save may take several steps, so this also waits for the files to be still.
    void wait_for_change() {
        while (!has_changed_after_pause()) continue;
        do remember();
        while (has_changed_after_pause());
    }

private:
    void remember() {
        const Names files = watched_files(operands_);
        seen_ = snapshot_of(files);
        headers_ = headers_of(files);
        seen_ += snapshot_of(headers_);
    }

    // In a large workspace it looks less often, to stay near a tenth of a core.
    bool has_changed_after_pause() {
        std::this_thread::sleep_for(
            std::max<std::chrono::nanoseconds>(std::chrono::milliseconds(15), 10 * last_look_));
        throw_if_interrupted();
        const auto start = std::chrono::steady_clock::now();
        const bool changed = snapshot_of(watched_files(operands_)) + snapshot_of(headers_) != seen_;
        last_look_ = std::chrono::steady_clock::now() - start;
        return changed;
    }

    const Names& operands_;
    Names headers_;
    std::string seen_;
    std::chrono::nanoseconds last_look_{0};
};

}  // namespace

void watch(const CommandLine& line, const std::function<int()>& run) {
    problems_named(line.operands());  // a mistyped class should end it now
    defer_interrupts();
    Watcher watcher(line.operands());
    const bool clears = isatty(STDOUT_FILENO) != 0 && !line.has("json");
    while (true) {
        if (clears) print("\033[H\033[2J");
        const Job job([&] {
            const int code = exit_code_of(run);
            print_aside(Style::of(STDERR_FILENO).dim("Watching for changes; Ctrl-C stops.") + "\n");
            return code;
        });
        watcher.wait_for_change();
    }
}

}  // namespace tckit
