#include "hunt/stress/reference.h"

#include <algorithm>

#include "program/wire.h"

namespace tckit::stress {

double Reference::time_to_allow() {
    const std::lock_guard lock(mutex_);
    const double whole_s = program_->limits().time_s;
    // Its fastest run shows what it spends on any input, as on tables. Until there is one, assume much.
    const double least_s = fastest_s_ ? 0.02 + 4 * *fastest_s_ : whole_s / 2;
    return std::min(whole_s, std::max(least_s, whole_s / (1 + 3 * time_outs_)));
}

Reference::Reply Reference::reply(const Arguments& args, std::size_t worker, bool patient) {
    Call call = program_->call(encoded(args), worker, patient ? program_->limits().time_s : time_to_allow());
    const std::lock_guard lock(mutex_);
    if (!call.fault) {
        const double took_s = call.measured.cpu_ms / 1000;
        fastest_s_ = std::min(fastest_s_.value_or(took_s), took_s);
        return {std::move(call.results[0])};
    }
    if (call.fault->verdict == Verdict::TLE) ++time_outs_;
    const bool declined = call.measured.ending == protocol::Ending::Exception;
    std::string& first = declined ? first_throw_ : first_crash_;
    if (call.fault->verdict == Verdict::RE && first.empty()) first = call.fault->cause;
    return {std::nullopt, call.fault->verdict == Verdict::RE};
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
