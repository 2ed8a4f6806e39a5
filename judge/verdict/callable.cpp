#include "verdict/callable.h"

#include "base/error.h"
#include "base/lists.h"
#include "base/paths.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "problem/kinds.h"

namespace tckit {
namespace {

void require_run(const Entry& entry, const Arguments& run) {
    const Value::Strings& names = run[0].strings();
    const std::string& constructor = entry.methods[0].name;
    if (names.size() != run[1].size()) throw Error("returned a call that fits no method");
    if (std::count(names.begin(), names.end(), constructor) != 1 || names[0] != constructor)
        throw Error("the calls must start with the one " + constructor);
}

void take_results(const Entry& entry, const Kind& kind, const Arguments& input, WireReader& in,
                  Arguments& results) {
    if (entry.solves()) return results.push_back(kind.take(entry.signature, input, in));
    Outputs outputs = in.outputs(0);
    if (outputs.read_back.empty()) results.push_back(std::move(outputs.returned));
    for (Value& value : outputs.read_back) results.push_back(outputs.written(std::move(value)));
    if (!entry.methods.empty() && results.size() == 2 && entry.role == Role::Generator)
        require_run(entry, results);
}

// A reference throws to decline an input.
bool has_crashed(const Call& call, Role role) {
    const protocol::Ending ending = call.measured.ending;
    return call.fault && call.fault->verdict == Verdict::RE && ending != protocol::Ending::Unfit &&
           (role != Role::Reference || ending != protocol::Ending::Exception);
}

}  // namespace

Callable::Callable(Builder& builder, const Source& source, const Entry& entry, const Limits& limits,
                   std::size_t workers)
    : builder_(builder),
      source_(source),
      wanted_(entry),
      entry_(entry.role == Role::Solution
                 ? entry
                 : narrowed(entry, source.language->outline_of(source.path, source.submission))),
      limits_(limits),
      build_(builder.build(source, entry_)),
      seats_(workers) {
    limits_.sanitized = build_.sanitized;
}

Call Callable::call_all(const Batch& inputs, std::size_t worker, double time_s) {
    const Kind& kind = *entry_.signature.kind;
    Call first = call_as(kind, inputs, worker, time_s);
    if (first.fault || !entry_.solves() || kind.then == nullptr) return first;
    const std::vector<Arguments> carried =
        mapped(first.results, [](const Value& one) { return Arguments{one}; });
    Call second =
        call_as(*kind.then, mapped(carried, [](const Arguments& one) { return &one; }), worker, time_s);
    second.measured.output.insert(0, first.measured.output);
    second.measured.cpu_ms += first.measured.cpu_ms;
    return second;
}

// A shortcut never changes a verdict: from the first crash on, a plain build stands in for one that took any.
Call Callable::call_as(const Kind& kind, const Batch& inputs, std::size_t worker, double time_s) {
    const Build& build = *in_use_;
    Call call = call_on(build, kind, inputs, worker, time_s);
    if (!build.took_shortcut || !has_crashed(call, entry_.role)) return call;
    return call_on(plain_build(), kind, inputs, worker, time_s);
}

const Build& Callable::plain_build() {
    const std::lock_guard lock(plain_mutex_);
    if (!plain_) plain_ = builder_.build(source_, entry_, Shortcuts::None);
    if (!plain_->program.empty()) in_use_ = &*plain_;
    return *in_use_;
}

Call Callable::call_on(const Build& build, const Kind& kind, const Batch& inputs, std::size_t worker,
                       double time_s) {
    Call call;
    std::string input;
    std::vector<std::size_t> calls;
    try {
        for (; call.failed_input < inputs.size(); ++call.failed_input)
            calls.push_back(append_input(entry_, kind, *inputs[call.failed_input], input));
    } catch (const Error& error) {
        call.measured.ending = protocol::Ending::Unfit;
        call.fault = {Verdict::RE, error.what()};
        return call;
    }
    if (input.size() > protocol::max_input_bytes)
        throw Error("a case's values take more than " + std::to_string(protocol::max_input_bytes >> 20) +
                    " MB");
    Seat& seat = seats_.at(worker);
    if (seat.build != &build)
        seat = {&build, std::make_unique<CaseRunner>(language().service(build, limits_), limits_)};
    Limits limits = limits_;
    limits.time_s = time_s;

    call = {seat.runner->run(input, time_s), std::nullopt, {}, input.size()};
    std::string().swap(input);
    call.fault = fault_in(call.measured, limits, call.said);
    if (call.fault) {
        std::size_t begun = call.measured.calls;
        while (call.failed_input + 1 < calls.size() && begun > calls[call.failed_input])
            begun -= calls[call.failed_input++];
        if (begun > 0) call.failed_call = begun - 1;
    } else {
        read_results(call, kind, inputs);
    }
    return call;
}

void Callable::read_results(Call& call, const Kind& kind, const Batch& inputs) const try {
    WireReader in(call.measured.result, entry_, wanted_);
    for (std::size_t at = 0; at < inputs.size(); ++at)
        take_results(entry_, kind, *inputs[call.failed_input = at], in, call.results);
    in.finish();
} catch (const Error& error) {
    call.measured.ending = protocol::Ending::Unfit;
    call.fault = {dynamic_cast<const WrongAnswer*>(&error) != nullptr ? Verdict::WA : Verdict::RE,
                  error.what()};
    call.results.clear();
}

Arguments Callable::ask(const Arguments& input, std::size_t worker, const std::string& occasion) {
    Call answer = call(input, worker);
    if (!answer.fault) return std::move(answer.results);
    const std::string output(scan::trim_end(answer.measured.output));
    throw Error(files()[0] + " failed " + occasion + ": " + answer.fault->cause +
                (output.empty() ? "" : "\n" + output));
}

Arguments Callable::ask_all(const Batch& inputs, std::size_t worker) {
    constexpr std::size_t fewest_worth_it = 4;
    if (!remembers_ && inputs.size() >= fewest_worth_it) {
        Call together = call_all(inputs, worker, limits_.time_s);
        if (together.results.size() == inputs.size() && agrees_alone(inputs, together.results, worker))
            return std::move(together.results);
    }
    Arguments results;
    for (const Arguments* input : inputs) {
        Call alone = call(*input, worker);
        if (alone.fault) break;
        results.push_back(std::move(alone.results[0]));
    }
    return results;
}

// Tries the answers that earlier calls are likeliest to have spoilt: the last, and the last that differs.
bool Callable::agrees_alone(const Batch& inputs, const Arguments& results, std::size_t worker) {
    std::size_t other = inputs.size() - 1;
    while (other > 0 && results[other] == results.back()) --other;
    for (const std::size_t index : {inputs.size() - 1, other})
        if (index > 0 && call(*inputs[index], worker).results != Arguments{results[index]}) remembers_ = true;
    return !remembers_;
}

void require_compiled(const Callable& code) {
    if (!code.build().program.empty()) return;
    throw Error(code.files()[0] + " does not compile\n" + std::string(scan::trim_end(code.build().errors)));
}

std::unique_ptr<Callable> optional_helper(Builder& builder, const Helper& helper, const Entry& entry,
                                          const Limits& limits, std::size_t workers) {
    if (!helper.can_run()) return nullptr;
    auto code = std::make_unique<Callable>(builder, helper.read(), entry, limits, workers);
    require_compiled(*code);
    return code;
}

}  // namespace tckit
