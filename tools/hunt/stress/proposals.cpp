#include "hunt/stress/proposals.h"

#include <algorithm>

#include "base/error.h"
#include "hunt/inputs/worst.h"
#include "hunt/stress/legality.h"
#include "process/interrupt.h"
#include "verdict/verdict.h"

namespace tckit::stress {
namespace {

// For one input.
constexpr std::size_t max_misses = 2000;
constexpr std::size_t misses_at_the_largest = 500;

Arguments empty_arguments(const Signature& signature) {
    Arguments args;
    for (const Parameter& param : signature.params) {
        const Type type = param.type;
        Value& value = args.emplace_back(type);
        if (type.is_array() || type.is_linked()) continue;
        if (type.is_integer() || type.scalar == Scalar::Boolean) value.integers() = {0};
        if (type.is_double()) value.doubles() = {0};
        if (type.is_text()) value.strings() = {type.scalar == Scalar::Char ? "a" : ""};
    }
    return args;
}

}  // namespace

Proposals::Proposals(Builder& builder, const ProblemFolder& folder, const edits::SourceOptions& options,
                     std::size_t workers)
    : signature_(folder.problem.signature),
      kept_(options.kept),
      generator_(optional_helper(builder, folder.generator, generator_entry(signature_), helper_limits({}),
                                 workers)),
      is_users_(folder.generator.exists),
      seed_(options.seed),
      tries_worst_(options.tries_worst),
      random_(~options.seed),
      source_(edits::blended_source(folder.problem, options)) {}

// The small inputs are soon used up, and there may be few of the largest.
double Proposals::scale_after(const Setbacks& setbacks, double scale) {
    if (scale > 1 && setbacks.misses == misses_at_the_largest) out_of_largest_ = true;
    if (scale > 1 && !out_of_largest_) return scale;
    if (setbacks.repeats > 16) return static_cast<double>(random_.below(1025)) / 1024;
    return std::min(1.0, scale + static_cast<double>(setbacks.repeats) / 16);
}

inputs::Generator& Proposals::shaper() {
    return shaper_ ? *shaper_ : shaper_.emplace(kept_, seed_);
}

// Most of the early largest inputs, and a few of the later.
std::optional<std::size_t> Proposals::turn_of_worst() {
    const bool is_early = worst_given_ < 4 * inputs::turns_a_round;
    const bool is_due = (largest_asked_++ % 6 == 0) != is_early;
    return tries_worst_ && is_due ? std::optional(worst_given_++) : std::nullopt;
}

std::optional<Arguments> Proposals::in_shape(std::optional<std::size_t> turn, inputs::Generator::Held held,
                                             std::size_t worker) {
    std::optional<Arguments> args = shaper().in_shape(turn, held);
    return args && generator_ ? mended(std::move(*args), 1, worker) : std::move(args);
}

std::optional<Arguments> Proposals::drawn(const Setbacks& setbacks, double scale,
                                          std::optional<std::size_t> worst) try {
    if (worst) return shaper().in_shape(worst);
    if (!generator_ && scale <= 1 && (setbacks.repeats >= 6 || setbacks.misses >= 64)) {
        if (!exhaustive_) exhaustive_ = inputs::exhaustive_source(kept_);
        if (*exhaustive_) {
            std::optional<Arguments> args = (*exhaustive_)->next(scale);
            ran_out_ = !args;
            return args;
        }
    }
    return source_->next(scale);
} catch (const Error&) {
    if (!generator_) throw;
    return empty_arguments(signature_);
}

// A generator knows nothing of what is assumed for one hunt, so to break that is no fault in it.
std::optional<Arguments> Proposals::mended(Arguments args, double scale, std::size_t worker) {
    // A third pass the book's by, so that the kit's own shapes and edits are tried too.
    if (!is_users_ && random_.below(3) == 0 && kept_.allow(args)) return args;
    args.emplace_back(Type{Scalar::Long}).integers() = {static_cast<std::int64_t>(random_.bits())};
    args.emplace_back(Type{Scalar::Double}).doubles() = {scale};
    if (!is_users_) {
        // It may go beyond the bounds of a page in other words. The drawn input then stands.
        Call made = generator_->call(args, worker);
        if (!made.fault && kept_.violations(made.results).empty()) return std::move(made.results);
        args.erase(args.end() - 2, args.end());
        return kept_.violations(args).empty() ? std::optional(std::move(args)) : std::nullopt;
    }
    args = generator_->ask(args, worker, "at scale " + std::to_string(scale));
    const std::vector<Violation> broken = kept_.violations(args);
    if (broken.empty()) return args;
    if (is_assumption(kept_, broken[0].sentence)) return std::nullopt;
    throw Error(generator_->files()[0] + " made an input that breaks \"" + broken[0].sentence +
                "\": " + broken[0].detail);
}

std::optional<Proposal> Proposals::next(double scale, std::size_t worker) {
    for (Setbacks setbacks; !ran_out_; ++setbacks.misses) {
        throw_if_interrupted();
        const double used = scale_after(setbacks, scale);
        const std::optional<std::size_t> worst =
            used > 1 && setbacks.misses < 2 ? turn_of_worst() : std::nullopt;
        std::optional<Arguments> args = drawn(setbacks, used, worst);
        if (args && generator_) args = mended(std::move(*args), std::min(used, 1.0), worker);
        if (args && seen_.insert(*args))
            return Proposal{{"a generated input", std::move(*args), std::nullopt, ""}, used, worst};
        setbacks.repeats += args ? 1U : 0U;
        if (setbacks.misses == max_misses && !has_list()) ran_out_ = true;
    }
    return std::nullopt;
}

}  // namespace tckit::stress
