#include "verdict/judge.h"

#include <csignal>

#include "base/error.h"
#include "base/lists.h"
#include "base/strings.h"
#include "languages/table.h"
#include "problem/kinds.h"
#include "problem/literal_writer.h"
#include "process/parallel.h"
#include "verdict/compare.h"
#include "verdict/verdict.h"

namespace tckit {
namespace {

constexpr const char* apart_hint = "the way back runs in another process, so no global or static reaches it";

Doubt mismatch_doubt(const Problem& problem) {
    if (problem.random_results) return Doubt::RandomAnswers;
    return problem.several_answers ? Doubt::SeveralAnswers : Doubt::None;
}

bool is_unplaced_crash(const Call& call) {
    using protocol::Ending;
    if (!call.fault || call.fault->verdict != Verdict::RE || !call.said.place.empty() ||
        !call.said.hint.empty())
        return false;
    const std::vector<std::int64_t> faults = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    const Ending ending = call.measured.ending;
    return ending == Ending::Exception || ending == Ending::StackOverflow ||
           (ending == Ending::Signal && has_item(faults, call.measured.amount));
}

CaseResult as_relapse(CaseResult result, const Site& site) {
    result.passes_alone = true;
    result.crashed_unplaced = false;
    result.cause = "only after the earlier cases" + (result.cause.empty() ? "" : ": " + result.cause);
    result.hint = "a global or static is not reset: " + std::string(site.title) +
                  " runs all tests in one process, and alone this case gives another answer";
    return result;
}

}  // namespace

Judge::Judge(Builder& builder, const ProblemFolder& folder, const Source& solution, const Limits& limits,
             std::size_t workers)
    : builder_(builder),
      source_(solution),
      signature_(folder.problem.signature),
      tolerance_(tolerance_of(folder.problem)),
      any_order_(folder.problem.any_order),
      mismatch_doubt_(mismatch_doubt(folder.problem)),
      checker_limits_(helper_limits(limits)),
      workers_(workers) {
    if (folder.checker.can_run()) read_checker(folder.checker);
    parallel_for(folder.checker.exists ? 2 : 1, workers, [&](std::size_t job, std::size_t) {
        if (job == 0)
            solution_ =
                std::make_unique<Callable>(builder, solution, solution_entry(signature_), limits, workers);
        if (job == 1) build_checker();
    });
}

// Counting its parameters says which kind to try first. A macro can fool that, so the compiler decides.
void Judge::read_checker(const Helper& checker) {
    const Source& source = checker_source_.emplace(checker.read());
    is_books_checker_ = !checker.exists;
    const Entry alone = checker_entry(signature_, false);
    std::size_t most = 0;
    for (const SourceMethod& function : source.language->outline_of(source.path, source.submission).functions)
        if (function.name == alone.function()) most = std::max(most, function.params.size());
    checks_alone_ = most == alone.heads[0].params.size();
}

void Judge::build_checker() {
    const std::lock_guard lock(checker_mutex_);
    if (!checker_source_ || checker_) return;
    const auto as_kind = [&](bool is_alone) {
        return std::make_unique<Callable>(builder_, *checker_source_, checker_entry(signature_, !is_alone),
                                          checker_limits_, workers_);
    };
    std::unique_ptr<Callable> built = as_kind(checks_alone_);
    if (built->build().program.empty()) {
        std::unique_ptr<Callable> other = as_kind(!checks_alone_);
        if (other->build().program.empty()) require_compiled(*built);
        checks_alone_ = !checks_alone_;
        built = std::move(other);
    }
    checker_ = std::move(built);
}

CaseResult Judge::run(const Arguments& args, std::size_t worker, double time_s) {
    return result_of(solution_->call(args, worker, time_s), args);
}

CaseResult Judge::result_of(Call call, const Arguments& args) const {
    CaseResult result;
    result.verdict = call.fault ? call.fault->verdict : Verdict::RAN;
    result.crashed_unplaced =
        source_.language->has_sanitizers && !build().sanitized && is_unplaced_crash(call);
    if (call.fault) result.cause = call.fault->cause;
    if (!call.fault) result.received = std::move(call.results[0]);
    result.place = std::move(call.said.place);
    result.hint = std::move(call.said.hint);
    result.output = std::move(call.measured.output);
    result.cpu_ms = call.measured.cpu_ms;
    result.memory_kb = call.measured.memory_kb;
    result.received_bytes = call.measured.result.size();
    result.sent_bytes = call.sent_bytes;
    if (call.failed_call && signature_.is_design()) name_call(args, *call.failed_call, result);
    return result;
}

std::vector<CaseResult> Judge::run_all(const Batch& inputs, std::size_t worker, double time_s) {
    Call all = solution_->call_all(inputs, worker, time_s);
    std::vector<CaseResult> results(all.fault ? 0 : inputs.size(),
                                    {.verdict = Verdict::RAN,
                                     .cpu_ms = all.measured.cpu_ms / static_cast<double>(inputs.size()),
                                     .memory_kb = all.measured.memory_kb});
    for (std::size_t i = 0; i < results.size(); ++i) results[i].received = std::move(all.results[i]);
    return results;
}

// Puts "call 3, get(2): " before the cause.
void Judge::name_call(const Arguments& args, std::size_t call, CaseResult& result) const {
    if (call >= std::min(args[0].size(), args[1].size())) return;
    const auto literals = mapped(args[1].values()[call].values(),
                                 [&](const Value& one) { return literal(one, *signature_.site); });
    result.call = call;
    result.cause = "call " + std::to_string(call) + ", " + args[0].strings()[call] + "(" +
                   without_middle(joined(literals, ", "), item_width) + ")" +
                   (result.cause.empty() ? "" : ": ") + result.cause;
}

void Judge::compare(const Case& one, CaseResult& result, std::size_t worker) {
    if (!result.received) return;
    const bool is_plainly_right = is_books_checker_ && one.expected == result.received;
    const bool has_other_type = one.expected && one.expected->type() != result.received->type();
    if (has_other_type && !result.received->type().is_array()) {
        result.verdict = Verdict::WA;
        result.cause = "the answer does not fit the return type";
        return;
    }
    if (has_other_type) {  // it is only a length
        Value length(one.expected->type());
        length.integers() = {std::ssize(*result.received)};
        result.received = std::move(length);
    } else if (has_checker() && (one.expected || checks_alone_) && !is_plainly_right) {
        build_checker();
        Arguments input = one.args;
        if (one.expected && !checks_alone_) input.push_back(*one.expected);
        input.push_back(*result.received);
        result.cause =
            without_middle(checker_->ask(input, worker, "on " + one.name)[0].strings()[0], max_message_bytes);
        result.verdict = result.cause.empty() ? Verdict::AC : Verdict::WA;
        return;
    }
    if (signature_.kind->then != nullptr && result.received != one.args[0]) result.hint = apart_hint;
    if (one.expected) return compare_values(one.args, *one.expected, result);
    if (signature_.kind->evident == nullptr) return;
    const Value evident = signature_.kind->evident(signature_, one.args);
    compare_values(one.args, evident, result);
    if (result.verdict != Verdict::AC)
        result.cause = "expected " + without_middle(literal(evident, *signature_.site), item_width) +
                       (result.cause.empty() ? "" : "; " + result.cause);
}

bool Judge::checks_alone() const {
    return checks_alone_ || (!has_checker() && signature_.kind->evident != nullptr);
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
        const bool is_open = mismatch_doubt_ == Doubt::None && difference->is_only_order;
        if (is_open && result.verdict == Verdict::UNSURE) continue;
        result.doubt = is_open ? Doubt::OpenOrder : mismatch_doubt_;
        result.verdict = result.doubt == Doubt::None ? Verdict::WA : Verdict::UNSURE;
        result.cause = std::move(difference->words);
        result.path = std::move(difference->path);
        if (by_call) result.path.insert(result.path.begin(), call);
        if (by_call) name_call(args, call, result);
        if (!is_open) return;  // else a later call may still be plainly wrong
    }
}

std::optional<Relapse> Judge::run_together(const std::vector<JudgedAlone>& cases, std::size_t worker) {
    constexpr std::size_t most_bytes = 32 << 20;  // each way
    Batch inputs;
    double time_s = solution_->limits().time_s;
    for (std::size_t input = 0, output = 0;
         !cases.empty() && inputs.size() <= cases.size() && std::max(input, output) < most_bytes;) {
        const auto [one, alone] = cases[inputs.size() % cases.size()];
        inputs.push_back(&one->args);
        input += alone->sent_bytes;
        output += alone->received_bytes;
        time_s += 2 * alone->cpu_ms / 1000;
    }
    if (inputs.size() < 2) return std::nullopt;
    Call all = solution_->call_all(inputs, worker, time_s);
    // What the cases leak adds up here, and a leak is no fault.
    if (all.fault &&
        (all.fault->verdict == Verdict::MLE || all.measured.ending == protocol::Ending::ResultTooLarge))
        return std::nullopt;

    std::optional<Relapse> unsure;
    for (std::size_t i = all.fault ? all.failed_input : 0; i < inputs.size(); ++i) {
        const auto [one, alone] = cases[i % cases.size()];
        CaseResult again =
            all.fault ? result_of(all, one->args) : rejudged({one, alone}, std::move(all.results[i]), worker);
        if (is_failure(again.verdict))
            return Relapse{i % cases.size(), as_relapse(std::move(again), *signature_.site)};
        const bool is_new = again.verdict == Verdict::UNSURE && again.doubt != Doubt::RandomAnswers &&
                            alone->verdict == Verdict::AC;
        if (is_new && !unsure) unsure = {i % cases.size(), as_relapse(std::move(again), *signature_.site)};
    }
    return unsure;
}

// With no expected value, a case must give the answer that it gave alone.
CaseResult Judge::rejudged(JudgedAlone earlier, Value received, std::size_t worker) {
    CaseResult again = {.verdict = Verdict::RAN,
                        .received = std::move(received),
                        .cpu_ms = earlier.result->cpu_ms,
                        .memory_kb = earlier.result->memory_kb};
    compare(*earlier.one, again, worker);
    if (again.verdict == Verdict::RAN && earlier.result->received)
        compare_values(earlier.one->args, *earlier.result->received, again);
    return again;
}

void Judge::place_crash(const Arguments& args, CaseResult& result) const try {
    Limits limits = under_sanitizers(solution_->limits());
    limits.stack_mb = Limits().stack_mb;  // an endless recursion fills whatever it gets
    result.crashed_unplaced = false;
    Callable checked(builder_.with_sanitizers(), source_, solution_entry(signature_), limits, 1);
    if (checked.build().program.empty()) return;
    const Call call = checked.call(args, 0);
    if (!call.fault || call.said.place.empty()) return;
    result.place = call.said.place;
    if (call.fault->cause.starts_with(result.cause)) {
        result.cause = call.fault->cause;
    } else {
        result.hint = "--debug finds: " + call.fault->cause;
    }
} catch (const Error&) {
    // A machine without the sanitizers' libraries still has its verdict.
}

}  // namespace tckit
