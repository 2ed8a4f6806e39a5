// Polling by name needs no platform code, and sees a save by rename, a new file and a network folder
// alike. The files that are known are looked at often, and new ones are looked for less often.
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "base/lists.h"
#include "cli/check.h"
#include "languages/table.h"
#include "process/child.h"
#include "process/interrupt.h"
#include "process/stamp.h"
#include "report/terminal.h"
#include "workspace/selection.h"

namespace tckit {
namespace {

using Names = std::vector<std::string>;

// All that a problem is read from, but for headers.
Names files_of(const ProblemFolder& folder) {
    const ProblemPaths& paths = folder.paths;
    Names files = {paths.solution, folder.statement};
    append_all(files, paths.plugin_tests);
    for (const std::string& name : visible_names(paths.folder)) files.push_back(paths.in_folder(name));
    std::erase(files, "");
    for (const std::string& file : Names(files))
        if (is_folder(file)) append_all(files, list_below(file).files);
    return files;
}

Names watched_files(const CommandLine& line) try {
    Names files = line.texts("reference");
    for (const ProblemFolder& folder : selection_named(line.operands(), Cases::Examples).problems)
        append_all(files, files_of(folder));
    return files;
} catch (const std::runtime_error&) {
    return {};  // the run will say what is wrong
}

Names with_headers(const Names& files) {
    Names all = files;
    for (const std::string& file : files) {
        try {
            if (language_of(file) == nullptr) continue;
            const Source source = read_source(file);
            all.insert(all.end(), source.files.begin() + 1, source.files.end());
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    return all;
}

std::string snapshot_of(const Names& files) {
    std::string snapshot;
    for (const std::string& file : files) snapshot += stamp_of(file) + '\0';
    return snapshot;
}

// Work that is repeated, but never takes more than about a twentieth of a core.
class Paced {
public:
    explicit Paced(int least_pause_ms) : least_pause_(least_pause_ms) {}

    bool is_due() const { return Clock::now() >= due_; }
    void wait() const { std::this_thread::sleep_until(due_); }

    bool run(const std::function<bool()>& work) {
        const Clock::time_point start = Clock::now();
        const bool result = work();
        const Clock::time_point end = Clock::now();
        due_ = end + std::clamp<Clock::duration>(20 * (end - start), least_pause_, std::chrono::seconds(2));
        return result;
    }

private:
    using Clock = std::chrono::steady_clock;

    std::chrono::milliseconds least_pause_;
    Clock::time_point due_ = Clock::now();
};

class Watcher {
public:
    explicit Watcher(const CommandLine& line) : line_(line) { remember(); }

    // A save may take several steps, so this also waits for the files to be still.
    void wait_for_change() {
        const auto has_other_files = [&] { return watched_files(line_) != named_; };
        while (!has_changed_after_pause() && !(search_.is_due() && search_.run(has_other_files))) continue;
        do remember();
        while (has_changed_after_pause());
    }

private:
    void remember() {
        named_ = watched_files(line_);
        files_ = with_headers(named_);
        seen_ = snapshot_of(files_);
    }

    bool has_changed_after_pause() {
        look_.wait();
        throw_if_interrupted();
        return look_.run([&] { return snapshot_of(files_) != seen_; });
    }

    const CommandLine& line_;
    Names named_;
    Names files_;
    std::string seen_;
    Paced look_{5};
    Paced search_{50};
};

}  // namespace

void watch(const CommandLine& line, const std::function<int()>& run) {
    defer_interrupts();
    Watcher watcher(line);
    const bool clears = isatty(STDOUT_FILENO) != 0 && !line.has("json");
    while (true) {
        if (clears) print("\033[H\033[2J");
        const Child job([&] {
            const int code = exit_code_of(run);
            print_aside(Style::of(STDERR_FILENO).dim("Watching for changes; Ctrl-C stops.") + "\n");
            return code;
        });
        watcher.wait_for_change();
    }
}

}  // namespace tckit
