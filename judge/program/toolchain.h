// From a source to something that runs, whatever the language.
#pragma once

#include <atomic>
#include <span>
#include <string_view>

#include "process/child.h"
#include "process/temp_folder.h"
#include "program/cache.h"
#include "program/entry.h"
#include "program/source.h"

namespace tckit {

// The code that calls a solution in one language, as it was when the judge was built. The Makefile lists
// the files of judge/languages/NAME/runtime/ in NAME_runtime.inc.
struct Harness {
    struct File {
        std::string_view path;  // below judge/
        std::string_view text;
    };

    std::span<const File> files;

    // By the last part of its path.
    std::string text_of(std::string_view name) const;

    // Differs between any two versions of the kit, of the files or of `tools`.
    std::string digest(const std::string& tools = "") const;

    // Returns their paths there.
    Words write_into(const std::string& folder) const;
};

enum class BuildMode : std::uint8_t {
    Usual,       // as on TopCoder, then with the user's own flags
    Sanitized,   // with checks that find the line of a fault
    Debugger,    // unoptimised, with symbols
    Submission,  // as on TopCoder, with nothing of the user's but the one file
};

struct BuildOptions {
    BuildMode mode = BuildMode::Usual;
    bool legacy = false;  // as leniently as TopCoder's older compilers
};

// Precompiled headers and prebuilt templates save time, and code that is odd enough can tell.
enum class Shortcuts : std::uint8_t { Any, None };

struct Build {
    std::string program;         // "" if it did not compile; lasts as long as the Toolchain
    std::string errors = {};     // why not
    std::string warnings = {};   // the compiler's, one a line
    std::string notes = {};      // ours, one a line
    std::string objection = {};  // why it must not be submitted, though it runs here
    std::string hint = {};       // what may be wrong with it, should a case fail
    bool took_shortcut = false;
    bool may_pass_as_legacy = false;  // its errors are those of old code

    std::vector<std::string> command = {};  // what runs the program, if it cannot run by itself

    // Filled in by the Builder.
    std::vector<std::string> files = {};  // the source's
    bool sanitized = false;
};

// A language's compiler or interpreter, found and ready.
class Toolchain {
public:
    explicit Toolchain(BuildOptions options) : options_(options) {}
    virtual ~Toolchain() = default;

    // May be called from several threads. Throws Error for a failure that is not the source's fault.
    virtual Build build(const Source& source, const Entry& entry, Shortcuts shortcuts) = 0;

    // Says that this source will be built soon, by another run.
    virtual void expect(const Source&, const Site&) {}

    // Starts, in the background, on what would have made the builds so far and those expected quicker.
    // Call it when the user has their answer and no other thread is running.
    virtual void prepare_for_next_time() {}

protected:
    bool is_submission() const { return options_.mode == BuildMode::Submission; }

    // Even a cached program runs from a copy of our own, which no other run can evict or replace.
    std::string new_program() { return folder_ / ("program-" + std::to_string(++programs_)); }

    const BuildOptions options_;
    const Cache cache_ = Cache::of_user();
    const TempFolder folder_{cache_.workshop()};

private:
    std::atomic<std::size_t> programs_ = 0;
};

}  // namespace tckit
