// Building for a language whose harness is written in itself, and so can use its own compiler.
//
// The harness's builder is given these words:
//
//   TEXT PROGRAM PATH ROLE CLASS FUNCTION INPUTS OUTPUTS DECLARATION
//
// TEXT is a file that holds the source, and PATH its name in messages. The next six describe the Entry;
// INPUTS and OUTPUTS are like "int,String[]". If the source compiles and fits, the builder writes
// PROGRAM. It prints its errors or warnings, and exits with 0 unless the trouble is its own. Among
// warnings, a line with ": note: cannot be submitted: " is an objection to `pack`.
#pragma once

#include <atomic>

#include "process/command.h"
#include "process/temp_folder.h"
#include "program/cache.h"
#include "program/toolchain.h"

namespace tckit {

class HostToolchain : public Toolchain {
public:
    // For a source from `plain_source`. Refusals are cached as programs are.
    Build build(const Source& source, const Entry& entry) override;

protected:
    // A virtual machine reserves far more address space than it uses.
    static constexpr CommandLimits tool_limits = {.memory_mb = 1 << 24};

    // Differs between any two versions of the tools or the harness.
    virtual std::string identity() const = 0;

    // Runs the builder with these words.
    virtual CommandResult run_builder(const Words& words) const = 0;

    // For Build::command.
    virtual Words command_for(const Source& source) const = 0;

    const Cache& cache() const { return cache_; }
    const TempFolder& folder() const { return folder_; }

private:
    Cache::Entry compiled(const Source& source, const Words& description, const std::string& program) const;

    Cache cache_ = Cache::of_user();
    TempFolder folder_{cache_.workshop()};
    std::atomic<std::size_t> programs_ = 0;
};

}  // namespace tckit
