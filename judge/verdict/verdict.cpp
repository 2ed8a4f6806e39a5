#include "verdict/verdict.h"

#include <algorithm>
#include <csignal>

#include "base/strings.h"

namespace tckit {
namespace {

using protocol::Ending;

struct SignalMeaning {
    int signal;
    const char* text;
};

constexpr SignalMeaning signal_meanings[] = {
    {SIGSEGV, "SIGSEGV: invalid memory access"},
    {SIGBUS, "SIGBUS: invalid memory access"},
    {SIGFPE, "SIGFPE: integer division by zero, or one that overflows"},
    {SIGILL, "SIGILL: illegal instruction, often a function that ends without a return"},
    {SIGTRAP, "SIGTRAP: a trap, often an integer division by zero or a function that ends without a return"},
    {SIGABRT, "SIGABRT: aborted"},
    {SIGKILL, "SIGKILL: killed"},
    {SIGTERM, "SIGTERM: terminated"},
    {SIGINT, "SIGINT: interrupted"},
    {SIGALRM, "SIGALRM: an alarm went off"},
    {SIGPIPE, "SIGPIPE: wrote to a closed pipe"},
};

struct Evidence {
    const Measurement& measured;
    const Limits& limits;
    const LastWords& said;

    std::string place() const { return said.place.empty() ? "" : " at " + said.place; }
    std::string memory_limit() const { return "the limit of " + std::to_string(limits.memory_mb) + " MB"; }
    std::string time_limit() const { return "the limit of " + seconds_text(limits.time_s); }
};

// A rule gives its cause, or "" if it does not apply.

std::string globals_too_large(const Evidence& run) {
    if (run.measured.ending != Ending::StaticData) return "";
    return "the global arrays take " +
           (run.measured.amount == 0 ? "" : megabytes_text(run.measured.amount >> 10) + ", ") + "more than " +
           run.memory_limit();
}

// Stack and heap share the memory limit. An overflow is the heap's fault if the heap had most of it.
std::string stack_overflow(const Evidence& run) {
    if (run.said.overflowed_stack) return "stack overflow" + run.place();
    if (run.measured.ending != Ending::StackOverflow) return "";
    if (run.measured.amount < std::int64_t{std::min(run.limits.stack_mb, run.limits.memory_mb)} << 19)
        return "";
    return "stack overflow at " + megabytes_text(run.measured.amount >> 10) +
           ": recursion too deep, or a local array too large";
}

std::string out_of_memory(const Evidence& run) {
    if (run.measured.ending == Ending::StackOverflow)
        return "no room for the stack to grow within " + run.memory_limit();
    if (run.measured.allocation_failed || run.said.ran_out_of_memory) {
        const std::string stack =
            ", with " + megabytes_text(run.measured.stack_bytes >> 10) + " of stack in use";
        return "an allocation passed " + run.memory_limit() +
               (run.measured.stack_bytes >= 1 << 20 ? stack : "") + run.place();
    }
    const bool over = run.measured.memory_kb > (std::int64_t{run.limits.memory_mb} << 10) + library_kb;
    return run.measured.stop == Stop::Memory || over ? "used more than " + run.memory_limit() : "";
}

std::string out_of_time(const Evidence& run) {
    if (run.measured.stop == Stop::Cpu || run.measured.cpu_ms > 1000 * run.limits.time_s)
        return "ran past " + run.time_limit();
    if (run.measured.stop == Stop::Waiting) return "slept or waited past " + run.time_limit();
    const bool by_kernel = run.measured.stop == Stop::None && run.measured.ending == Ending::Signal &&
                           run.measured.amount == SIGXCPU;
    if (run.measured.stop == Stop::Wall || by_kernel)
        return "ran past " + run.time_limit() + ", mostly in system calls such as printing";
    return "";
}

std::string past_a_bound(const Evidence& run) {
    if (run.measured.stop == Stop::Disk || run.measured.signal == SIGXFSZ)
        return "wrote more than " + std::to_string(max_written_bytes >> 20) + " MB of files";
    if (run.measured.ending == Ending::TooManyForks)
        return "forked more than " + std::to_string(protocol::max_forks) + " times";
    if (run.measured.ending == Ending::ResultTooLarge)
        return "the result takes more than " + std::to_string(protocol::max_result_bytes >> 20) + " MB";
    return "";
}

std::string crash(const Evidence& run) {
    if (run.measured.ending == Ending::Returned) return "";
    if (run.measured.ending == Ending::Exception)
        return "uncaught exception " + without_middle(run.measured.text, max_message_bytes) + run.place();
    if (run.measured.ending == Ending::Unfit) return without_middle(run.measured.text, max_message_bytes);
    if (!run.said.fault.empty()) return run.said.fault + run.place();
    const int signal =
        run.measured.ending == Ending::Signal ? static_cast<int>(run.measured.amount) : run.measured.signal;
    if (signal == 0) return "called exit(" + std::to_string(run.measured.exit_code) + ") before returning";
    for (const SignalMeaning& meaning : signal_meanings)
        if (meaning.signal == signal) return meaning.text + run.place();
    return "killed by signal " + std::to_string(signal);
}

struct Rule {
    Verdict verdict;
    std::string (*cause)(const Evidence&);
};

// The first that applies decides. A limit comes before a crash, which is often only its symptom.
constexpr Rule precedence[] = {
    {Verdict::MLE, globals_too_large}, {Verdict::RE, stack_overflow}, {Verdict::MLE, out_of_memory},
    {Verdict::TLE, out_of_time},       {Verdict::RE, past_a_bound},   {Verdict::RE, crash},
};

}  // namespace

std::string name_of(Verdict verdict) {
    constexpr const char* names[] = {"AC", "RAN", "UNSURE", "WA", "TLE", "MLE", "RE", "CE"};
    return names[static_cast<std::size_t>(verdict)];
}

std::optional<Fault> fault_in(const Measurement& measured, const Limits& limits, const LastWords& said) {
    const Evidence run = {measured, limits, said};
    for (const Rule& rule : precedence)
        if (std::string cause = rule.cause(run); !cause.empty()) return Fault{rule.verdict, std::move(cause)};
    return std::nullopt;
}

}  // namespace tckit
