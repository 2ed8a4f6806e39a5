#include "verdict/judge.h"

#include "base/error.h"
#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "languages/table.h"
#include "problem/literal_writer.h"
#include "process/parallel.h"
#include "program/wire.h"
#include "verdict/compare.h"
#include "verdict/limits.h"
#include "workspace/selection.h"

namespace tckit {

Judge::Judge(Builder& builder, const ProblemFolder& folder, const Source& solution, const Limits& limits,
             std::size_t workers)
    : signature_(folder.problem.signature),
      tolerance_(tolerance_of(folder.problem)),
      any_order_(folder.problem.any_order),
      several_answers_(folder.problem.several_answers) {
    if (folder.problem.random_results && !folder.checker.exists)
        throw Error(solution.path + ": its answers are random, so it needs a checker; `tckit new --checker " +
                    shell_word(word_for(folder.paths)) + "` starts one");
    parallel_for(folder.checker.exists ? 2 : 1, workers, [&](std::size_t job, std::size_t) {
        if (job == 0)
            solution_ =
                std::make_unique<Callable>(builder, solution, solution_entry(signature_), limits, workers);
        if (job == 1) build_checker(builder, folder, helper_limits(limits), workers);
    });
}

// Counting its parameters says which kind to try first. A macro can fool that, so the compiler decides.
void Judge::build_checker(Builder& builder, const ProblemFolder& folder, const Limits& limits,
                          std::size_t workers) {
    const Source source = folder.checker.read();
    const Entry alone = checker_entry(signature_, false);
    std::size_t most = 0;
    for (const SourceMethod& function : source.language->outline_of(source.path, source.submission).functions)
        if (function.name == alone.function) most = std::max(most, function.params.size());
    const auto as_kind = [&](bool is_alone) {
        return std::make_unique<Callable>(builder, source, checker_entry(signature_, !is_alone), limits,
                                          workers);
    };
    checks_alone_ = most == alone.inputs.size();
    checker_ = as_kind(checks_alone_);
    if (!checker_->build().program.empty()) return;
    std::unique_ptr<Callable> other = as_kind(!checks_alone_);
    if (other->build().program.empty()) require_compiled(*checker_);
    checks_alone_ = !checks_alone_;
    checker_ = std::move(other);
}

CaseResult Judge::run(const Arguments& args, std::size_t worker, double time_s) {
    return result_of(solution_->call(args, worker, time_s), args, 0);
}

CaseResult Judge::result_of(Call call, const Arguments& args, std::size_t calls_before) const {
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
    if (call.fault && signature_.is_design() && call.measured.calls > calls_before)
        name_call(args, call.measured.calls - calls_before - 1, result);
    return result;
}

// Puts "call 3, get(2): " before the cause.
void Judge::name_call(const Arguments& args, std::size_t call, CaseResult& result) const {
    if (call >= std::min(args[0].size(), args[1].size())) return;
    const auto literals = mapped(args[1].values()[call].values(),
                                 [&](const Value& one) { return literal(one, *signature_.site); });
    result.call = call;
    result.cause = "call " + std::to_string(call) + ", " + args[0].strings()[call] + "(" +
                   abridged(joined(literals, ", ")) + ")" + (result.cause.empty() ? "" : ": ") + result.cause;
}

void Judge::compare(const Case& one, CaseResult& result, std::size_t worker) {
    if (!result.received) return;
    if (checker_ && (one.expected || checks_alone_)) {
        Arguments input = one.args;
        if (one.expected && !checks_alone_) input.push_back(*one.expected);
        input.push_back(*result.received);
        constexpr std::size_t longest_reason = 2000;
        result.cause =
            checker_->ask(input, worker, "on " + one.name)[0].strings()[0].substr(0, longest_reason);
        result.verdict = result.cause.empty() ? Verdict::AC : Verdict::WA;
        return;
    }
    if (one.expected) compare_values(one.args, *one.expected, result);
}

// A design problem's results are compared call by call, so only the order within one can be free.
void Judge::compare_values(const Arguments& args, const Value& expected, CaseResult& result) const {
    const Value& received = result.received.value();
    const bool by_call = signature_.is_design() && expected.size() == received.size();
    result.verdict = Verdict::AC;
    for (std::size_t call = 0; call < (by_call ? expected.size() : 1); ++call) {
        const Value& right = by_call ? expected.values()[call] : expected;
        const Value& given = by_call ? received.values()[call] : received;
        std::optional<Difference> difference =
            right.type() == given.type()
                ? difference_between(right, given, tolerance_, any_order_, *signature_.site)
                : Difference();
        if (!difference) continue;
        result.verdict = Verdict::WA;
        result.cause = std::move(difference->words);
        result.path = std::move(difference->path);
        if (by_call) result.path.insert(result.path.begin(), call);
        if (by_call) name_call(args, call, result);
        return;
    }
}

void Judge::rerun_together(const std::vector<FiledCase>& cases, std::vector<CaseResult>& results,
                           std::size_t worker) {
    constexpr std::size_t most_bytes = 32 << 20;  // each way; the later cases are left out
    Batch inputs;
    std::size_t count = 0;
    double time_s = solution_->limits().time_s;
    for (std::size_t input = 0, output = 0; count < cases.size() && std::max(input, output) < most_bytes;
         ++count) {
        inputs.push_back(&cases[count].args);
        input += encoded(cases[count].args).size();
        output += results[count].received_bytes;
        time_s += 2 * results[count].cpu_ms / 1000;
    }
    if (count < 2) return;
    Call all = solution_->call_all(inputs, worker, time_s);
    // What the cases leak adds up here, and a leak is no fault.
    if (all.fault &&
        (all.fault->verdict == Verdict::MLE || all.measured.ending == protocol::Ending::ResultTooLarge))
        return;

    for (std::size_t i = 0, calls = 0; i < count; ++i) {
        const std::size_t before = calls;
        calls += signature_.is_design() ? cases[i].args[0].size() : 1;
        if (all.fault && all.measured.calls > calls && i + 1 < count) continue;
        CaseResult again = results[i];
        if (all.fault) again = result_of(all, cases[i].args, before);
        if (!all.fault) again.received = std::move(all.results[i]);
        compare(cases[i], again, worker);
        if (again.verdict == Verdict::RAN && results[i].received && !several_answers_)
            compare_values(cases[i].args, *results[i].received, again);
        if (!is_failure(again.verdict)) continue;
        again.passes_alone = true;
        again.cause = "only after the earlier cases" + (again.cause.empty() ? "" : ": " + again.cause);
        again.hint = "a global or static is not reset: " + std::string(signature_.site->title) +
                     " runs all tests in one process, and alone this case gives another answer";
        results[i] = std::move(again);
        return;
    }
}

}  // namespace tckit
