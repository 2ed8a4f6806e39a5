#include "verdict/callable.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "program/wire.h"

namespace tckit {
namespace {

// Appends the case's result, made from the outputs of one call. Else says why they make none.
std::string take_answer(const Signature& signature, Value* outputs, Arguments& results) {
    if (signature.answer == Answer::NodeValue) {
        if (outputs[0].size() == 0) return "returned null, not a node";
        results.emplace_back(signature.result()).integers() = {outputs[0].integers()[0]};
        return "";
    }
    if (signature.answer == Answer::FirstK) {
        const std::int64_t count = outputs[0].integers()[0];
        if (count < 0 || static_cast<std::size_t>(count) > outputs[1].size())
            return "returned " + std::to_string(count) + ", but " + signature.params[0].name + " has " +
                   counted(outputs[1].size(), "element");
        const auto kept = static_cast<std::size_t>(count);
        const Type type = outputs[1].type();
        if (type.is_nested()) {
            outputs[1].values().resize(kept, Value(type));
        } else if (type.is_text()) {
            outputs[1].strings().resize(kept);
        } else if (type.is_double()) {
            outputs[1].doubles().resize(kept);
        } else {
            outputs[1].integers().resize(kept);
        }
    }
    results.push_back(std::move(outputs[signature.answer == Answer::Returned ? 0 : 1]));
    return "";
}

void read_results(Call& call, const Entry& entry, std::size_t count) {
    std::vector<Type> types;
    for (std::size_t i = 0; i < count; ++i)
        types.insert(types.end(), entry.outputs.begin(), entry.outputs.end());
    std::optional<Arguments> outputs = decoded(call.measured.result, types);
    if (!outputs) {
        call.fault = {Verdict::RE, "returned a damaged value, often from a write out of bounds"};
    } else if (!entry.solves()) {
        call.results = std::move(*outputs);
    }
    for (std::size_t i = 0; entry.solves() && i < count && !call.fault; ++i) {
        std::string lack = take_answer(entry.signature, &(*outputs)[i * entry.outputs.size()], call.results);
        if (lack.empty()) continue;
        call.fault = {Verdict::WA, std::move(lack)};
        call.measured.calls = i + 1;
    }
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
      entry_(entry),
      limits_(limits),
      build_(builder.build(source, entry)),
      seats_(workers) {
    limits_.sanitized = build_.sanitized;
}

// A shortcut never changes a verdict: from the first crash on, a plain build stands in for one that took any.
Call Callable::call_all(const Batch& inputs, std::size_t worker, double time_s) {
    const Build& build = *in_use_;
    Call call = call_on(build, inputs, worker, time_s);
    if (!build.took_shortcut || !has_crashed(call, entry_.role)) return call;
    return call_on(plain_build(), inputs, worker, time_s);
}

const Build& Callable::plain_build() {
    const std::lock_guard lock(plain_mutex_);
    if (!plain_) plain_ = builder_.build(source_, entry_, Shortcuts::None);
    if (!plain_->program.empty()) in_use_ = &*plain_;
    return *in_use_;
}

Call Callable::call_on(const Build& build, const Batch& inputs, std::size_t worker, double time_s) {
    std::string input;
    for (const Arguments* one : inputs) input += encoded(*one);
    if (input.size() > protocol::max_input_bytes)
        throw Error("a case's values take more than " + std::to_string(protocol::max_input_bytes >> 20) +
                    " MB");
    Seat& seat = seats_.at(worker);
    if (seat.build != &build)
        seat = {&build, std::make_unique<CaseRunner>(language().service(build, limits_), limits_)};
    Limits limits = limits_;
    limits.time_s = time_s;

    Call call = {seat.runner->run(input, time_s), std::nullopt, {}};
    call.fault = fault_in(call.measured, limits, call.said);
    if (!call.fault) read_results(call, entry_, inputs.size());
    return call;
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
