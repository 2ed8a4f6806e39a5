#include "verdict/judge.h"

#include "process/parallel.h"
#include "program/wire.h"
#include "verdict/compare.h"
#include "verdict/limits.h"

namespace tckit {

Judge::Judge(Builder& builder, const ProblemFolder& folder, const Source& solution, const Limits& limits,
             std::size_t workers)
    : tolerance_(folder.problem.tolerance.value_or(default_tolerance)) {
    const Signature& signature = folder.problem.signature;
    const std::string checker = folder.paths.checker();
    parallel_for(path_exists(checker) ? 2 : 1, workers, [&](std::size_t job, std::size_t) {
        if (job == 0)
            solution_ =
                std::make_unique<Program>(builder, solution, solution_entry(signature), limits, workers);
        if (job == 1)
            checker_ =
                optional_program(builder, checker, checker_entry(signature), helper_limits(limits), workers);
    });
}

CaseResult Judge::run(const Arguments& args, std::size_t worker, double time_s) {
    Call call = solution_->call(encoded(args), worker, time_s);
    CaseResult result;
    result.verdict = call.fault ? call.fault->verdict : Verdict::RAN;
    if (call.fault) result.cause = call.fault->cause;
    if (!call.fault) result.received = std::move(call.results[0]);
    result.output = std::move(call.measured.output);
    result.cpu_ms = call.measured.cpu_ms;
    result.memory_kb = call.measured.memory_kb;
    result.received_bytes = call.measured.result.size();
    return result;
}

void Judge::compare(const Case& one, CaseResult& result, std::size_t worker) {
    if (!one.expected || !result.received) return;
    if (checker_) {
        std::string input = encoded(one.args);
        encode_onto(input, *one.expected);
        encode_onto(input, *result.received);
        constexpr std::size_t longest_reason = 2000;
        result.cause =
            checker_->ask(input, worker, "on " + one.name)[0].strings()[0].substr(0, longest_reason);
        result.verdict = result.cause.empty() ? Verdict::AC : Verdict::WA;
        return;
    }
    result.difference = first_difference(*one.expected, *result.received, tolerance_);
    result.verdict = result.difference ? Verdict::WA : Verdict::AC;
    if (result.difference)
        result.cause = describe_difference(*one.expected, *result.received, *result.difference, tolerance_);
}

}  // namespace tckit
