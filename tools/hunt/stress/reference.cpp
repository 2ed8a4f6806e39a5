#include "hunt/stress/reference.h"

#include <algorithm>
#include <utility>

#include "hunt/rules/reach.h"
#include "library/library.h"

namespace tckit::stress {

// A return type that is the site's own promises that the answer fits.
Entry Reference::entry_for(const ProblemFolder& folder) {
    Signature signature = folder.problem.signature;
    const auto returns_it = [&](const Method& real) { return real.returns == signature.returns; };
    if (signature.returns == Type{Scalar::Int} && signature.kind == &kinds::plain && !signature.is_design() &&
        !signature.site->usual_class.empty() &&
        (folder.slug.empty() || !any_item(holding_of(folder.slug).real.methods, returns_it)))
        signature.returns = {Scalar::Long};
    return reference_entry(signature);
}

// Gives it the solution's type, if it fits. False if it breaks a promise.
bool Reference::take_answer(Value& answer) const {
    if (!legality_.allows_answer(answer)) return false;
    if (answer.type() != Type{Scalar::Long} || result_ != Type{Scalar::Int}) return true;
    const std::int64_t number = answer.integers()[0];
    if (!std::in_range<std::int32_t>(number)) return !legality_.promises_fit();
    (answer = Value(result_)).integers() = {number};
    return true;
}

// Where size is what slows it, one time-out shows where to stop waiting. Where it is not, as with a lone
// number, only their count does.
double Reference::time_to_allow(std::size_t bulk, bool patient) {
    constexpr double longest_wait_s = 2;
    const std::lock_guard lock(mutex_);
    const double usual_s = std::min(code_->limits().time_s, longest_wait_s);
    const bool is_beyond = bulk >= least_beyond_;
    if (patient) return is_beyond ? usual_s : code_->limits().time_s;
    // Its fastest run shows what it spends on any input, as on tables. Until there is one, assume much.
    const double least_s = fastest_s_ ? 0.02 + 4 * *fastest_s_ : code_->limits().time_s / 2;
    return std::min(code_->limits().time_s,
                    std::max(least_s, is_beyond ? 0 : usual_s / (1 + 3 * time_outs_)));
}

Reference::Reply Reference::reply(const Arguments& args, std::size_t worker,
                                  std::optional<double> patience_s) {
    const std::size_t bulk = rules::bulk_of(args);
    const double time_s = time_to_allow(bulk, patience_s.has_value());
    Call call = code_->call(args, worker, std::min(time_s, patience_s.value_or(time_s)));
    const std::lock_guard lock(mutex_);
    if (!call.fault) {
        const double took_s = call.measured.cpu_ms / 1000;
        fastest_s_ = std::min(fastest_s_.value_or(took_s), took_s);
        most_answered_ = std::max(most_answered_, bulk);
        if (bulk >= least_beyond_) least_beyond_ = SIZE_MAX;
        if (take_answer(call.results[0])) return {std::move(call.results[0])};
        ++broken_promises_;
        return {std::nullopt, true};
    }
    if (call.fault->verdict == Verdict::TLE) {
        if (bulk < least_beyond_) ++time_outs_;
        if (bulk > most_answered_) least_beyond_ = std::min(least_beyond_, bulk);
    }
    const bool declined = call.measured.ending == protocol::Ending::Exception;
    std::string& first = declined ? first_throw_ : first_crash_;
    if (call.fault->verdict == Verdict::RE && first.empty()) first = call.fault->cause;
    return {std::nullopt, call.fault->verdict == Verdict::RE};
}

Arguments Reference::answers(const Batch& inputs, std::size_t worker) {
    if (!together_.is_due()) return {};
    Call all = code_->call_all(inputs, worker, std::min(time_together_s, code_->limits().time_s));
    const auto is_taken = [&](Value& answer) { return take_answer(answer); };
    if (!all.fault && std::all_of(all.results.begin(), all.results.end(), is_taken))
        return std::move(all.results);
    together_.note_failure();
    return {};
}

std::string Reference::first_crash() {
    const std::lock_guard lock(mutex_);
    return first_crash_;
}

std::string Reference::first_throw() {
    const std::lock_guard lock(mutex_);
    return first_throw_;
}

}  // namespace tckit::stress
