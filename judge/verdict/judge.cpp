#include "verdict/judge.h"

#include "languages/table.h"
#include "process/parallel.h"
#include "program/wire.h"
#include "verdict/compare.h"
#include "verdict/limits.h"

namespace tckit {

Judge::Judge(Builder& builder, const ProblemFolder& folder, const Source& solution, const Limits& limits,
             std::size_t workers)
    : tolerance_(folder.problem.tolerance.value_or(default_tolerance)) {
    const Signature& signature = folder.problem.signature;
    parallel_for(path_exists(folder.paths.checker()) ? 2 : 1, workers, [&](std::size_t job, std::size_t) {
        if (job == 0)
            solution_ =
                std::make_unique<Program>(builder, solution, solution_entry(signature), limits, workers);
        if (job == 1) build_checker(builder, folder, helper_limits(limits), workers);
    });
}

// Counting its parameters says which kind to try first. A macro can fool that, so the compiler decides.
void Judge::build_checker(Builder& builder, const ProblemFolder& folder, const Limits& limits,
                          std::size_t workers) {
    const Signature& signature = folder.problem.signature;
    const Source source = read_source(folder.paths.checker());
    const Entry alone = checker_entry(signature, false);
    std::size_t most = 0;
    if (source.language->parameter_counts != nullptr)
        for (const std::size_t count : source.language->parameter_counts(source, alone.function))
            most = std::max(most, count);
    const auto as_kind = [&](bool is_alone) {
        return std::make_unique<Program>(builder, source, checker_entry(signature, !is_alone), limits,
                                         workers);
    };
    checks_alone_ = most == alone.inputs.size();
    checker_ = as_kind(checks_alone_);
    if (!checker_->build().program.empty()) return;
    std::unique_ptr<Program> other = as_kind(!checks_alone_);
    if (other->build().program.empty()) require_compiled(*checker_);
    checks_alone_ = !checks_alone_;
    checker_ = std::move(other);
}

CaseResult Judge::run(const Arguments& args, std::size_t worker, double time_s) {
    Call call = solution_->call(encoded(args), worker, time_s);
    CaseResult result;
    result.verdict = call.fault ? call.fault->verdict : Verdict::RAN;
    if (call.fault) result.cause = call.fault->cause;
    if (!call.fault) result.received = std::move(call.results[0]);
    result.place = std::move(call.said.place);
    result.hint = std::move(call.said.hint);
    result.output = std::move(call.measured.output);
    result.cpu_ms = call.measured.cpu_ms;
    result.memory_kb = call.measured.memory_kb;
    result.received_bytes = call.measured.result.size();
    return result;
}

void Judge::compare(const Case& one, CaseResult& result, std::size_t worker) {
    if (!result.received) return;
    if (checker_ && (one.expected || checks_alone_)) {
        std::string input = encoded(one.args);
        if (one.expected && !checks_alone_) encode_onto(input, *one.expected);
        encode_onto(input, *result.received);
        constexpr std::size_t longest_reason = 2000;
        result.cause =
            checker_->ask(input, worker, "on " + one.name)[0].strings()[0].substr(0, longest_reason);
        result.verdict = result.cause.empty() ? Verdict::AC : Verdict::WA;
        return;
    }
    if (!one.expected) return;
    result.difference = first_difference(*one.expected, *result.received, tolerance_);
    result.verdict = result.difference ? Verdict::WA : Verdict::AC;
    if (result.difference)
        result.cause = describe_difference(*one.expected, *result.received, *result.difference, tolerance_);
}

}  // namespace tckit
