// Building for a language whose harness is written in itself, and so can use its own compiler.
//
// The harness's builder stays running, since a compiler that is warm is many times as fast. Over a
// HostLink, it answers
//
//   {text, path, role, class, traits, CALL...}   with   {0}, {messages, program, hint}
//
// `path` is the text's name in messages. The traits are words: "prelude" and "tuples" from the Site,
// "node-value" from the Answer, and "submission". A CALL is four texts: the function, its inputs, its
// outputs and its declaration. The first is the Entry's; a design problem's constructor and methods follow.
// Types are like "int String[] Tuple", and an input that is not passed plainly ends in "@node", "@cycle" or
// "@withheld".
//
// If the text does not compile or fit, `program` is empty and the messages say why. Else they are warnings,
// and a line with ": note: cannot be submitted: " is an objection to `pack`.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "process/command.h"
#include "process/temp_folder.h"
#include "program/cache.h"
#include "program/host_link.h"
#include "program/toolchain.h"

namespace tckit {

class HostToolchain : public Toolchain {
public:
    explicit HostToolchain(BuildOptions options) : is_submission_(options.mode == BuildMode::Submission) {}

    // For a source from `plain_source`. Refusals are cached as programs are.
    Build build(const Source& source, const Entry& entry, Shortcuts) override;

protected:
    // A virtual machine reserves far more address space than it uses.
    static constexpr CommandLimits tool_limits = {.memory_mb = 1 << 24};

    // Differs between any two versions of the tools or the harness.
    virtual std::string identity() const = 0;

    virtual Launch builder() const = 0;

    // For Build::command.
    virtual Words command_for(const Source& source) const = 0;

    bool is_submission() const { return is_submission_; }
    const Cache& cache() const { return cache_; }
    const TempFolder& folder() const { return folder_; }

private:
    std::unique_ptr<HostLink> idle_builder();
    Cache::Entry compiled(const Source& source, const std::string& request);

    bool is_submission_;
    Cache cache_ = Cache::of_user();
    TempFolder folder_{cache_.workshop()};
    std::atomic<std::size_t> programs_ = 0;
    std::mutex mutex_;
    std::vector<std::unique_ptr<HostLink>> idle_builders_;
};

}  // namespace tckit
