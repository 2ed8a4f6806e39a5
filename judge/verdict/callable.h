// A user's code, compiled and ready to be called.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "languages/builder.h"
#include "verdict/verdict.h"
#include "workspace/problem_folder.h"

namespace tckit {

using Batch = std::vector<const Arguments*>;

struct Call : Outcome {
    std::optional<Fault> fault;
    Arguments results;  // unless there is a fault: each input's result, or a generator's new arguments
    std::size_t sent_bytes = 0;

    // Where the fault came: in which input, and in which of its calls, if that is known.
    std::size_t failed_input = 0;
    std::optional<std::size_t> failed_call = {};
};

// Threads may call it at once, each with a `worker` number of its own below `workers`.
class Callable {
public:
    // The builder must outlive it.
    Callable(Builder& builder, const Source& source, const Entry& entry, const Limits& limits,
             std::size_t workers);

    const Language& language() const { return *source_.language; }
    const Build& build() const { return build_; }
    const Limits& limits() const { return limits_; }
    const std::vector<std::string>& files() const { return build_.files; }

    // These need a build that succeeded. An input is a value for each of the entry's inputs.
    Call call(const Arguments& input, std::size_t worker) { return call(input, worker, limits_.time_s); }
    Call call(const Arguments& input, std::size_t worker, double time_s) {
        return call_all({&input}, worker, time_s);
    }

    // They share one process and its limits.
    Call call_all(const Batch& inputs, std::size_t worker, double time_s);

    // For code that helps to judge. Its fault is an Error, which `occasion` places: "on example 2".
    Arguments ask(const Arguments& input, std::size_t worker, const std::string& occasion);

    // A filter's or a checker's result for each input, from one process for all. The list ends before the
    // first input on which the code fails, and `ask` says how. Code that is seen to remember its earlier
    // calls gets a process for each input from then on.
    Arguments ask_all(const Batch& inputs, std::size_t worker);

private:
    struct Seat {
        const Build* build = nullptr;
        std::unique_ptr<CaseRunner> runner;
    };

    Call call_as(const Kind& kind, const Batch& inputs, std::size_t worker, double time_s);
    Call call_on(const Build& build, const Kind& kind, const Batch& inputs, std::size_t worker,
                 double time_s);
    void read_results(Call& call, const Kind& kind, const Batch& inputs) const;
    bool agrees_alone(const Batch& inputs, const Arguments& results, std::size_t worker);
    const Build& plain_build();

    Builder& builder_;
    Source source_;
    Interface wanted_;
    Entry entry_;  // with the types that the source declares
    Limits limits_;
    Build build_;
    std::mutex plain_mutex_;
    std::optional<Build> plain_;
    std::atomic<const Build*> in_use_ = &build_;
    std::atomic<bool> remembers_ = false;
    std::vector<Seat> seats_;
};

// For code that helps to judge: throws Error unless it compiled.
void require_compiled(const Callable& code);

// A checker, reference, filter or generator. Nothing if the file is absent; Error if it does not compile.
std::unique_ptr<Callable> optional_helper(Builder& builder, const Helper& helper, const Entry& entry,
                                          const Limits& limits, std::size_t workers);

}  // namespace tckit
