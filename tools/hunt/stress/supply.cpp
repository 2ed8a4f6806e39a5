#include "hunt/stress/supply.h"

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "hunt/inputs/envelope.h"
#include "process/interrupt.h"
#include "program/wire.h"
#include "verdict/limits.h"

namespace tckit::stress {
namespace {

// For one input.
constexpr std::size_t max_refusals = 10000;
constexpr std::size_t refusals_at_one_scale = 50;
constexpr std::size_t max_misses = 2000;
constexpr std::size_t misses_at_the_largest = 500;

Arguments empty_arguments(const Signature& signature) {
    Arguments args;
    for (const Parameter& param : signature.params) {
        Value& value = args.emplace_back(param.type);
        if (param.type.is_array()) continue;
        if (param.type.is_integer()) value.integers() = {0};
        if (param.type.is_double()) value.doubles() = {0};
        if (param.type.is_text()) value.strings() = {param.type.scalar == Scalar::Char ? "a" : ""};
    }
    return args;
}

Error all_refused(const Program& filter, std::size_t refusals, const Signature& signature) {
    const Language& language = filter.language();
    return Error(filter.files()[0] + " refused " + counted(refusals, "input") + " in a row; a generator" +
                 std::string(language.extensions[0]) + " beside it can make legal ones:\n  " +
                 language.declaration(generator_entry(signature)));
}

}  // namespace

Supply::Supply(Builder& builder, const ProblemFolder& folder, const SupplyOptions& options)
    : problem_(folder.problem),
      options_(options),
      legality_(folder, options.loose),
      filter_(builder, folder, options.workers),
      generator_(optional_program(builder, folder.paths.generator(), generator_entry(problem_.signature),
                                  helper_limits({}), options.workers)),
      random_(~options.seed),
      source_(edits::blended_source(problem_, source_options())) {}

edits::SourceOptions Supply::source_options() const {
    return {legality_.kept, legality_.likely,       legality_.known,
            options_.seed,  options_.seeks_slowest, legality_.leans_on_known};
}

std::unique_ptr<inputs::InputSource> Supply::neighbours_of_known() const {
    return edits::neighbour_source(problem_, source_options());
}

// The filter may allow nothing of this size, and the small inputs are soon used up.
double Supply::scale_after(const Setbacks& setbacks, double scale) {
    if (setbacks.refusals >= refusals_at_one_scale) return static_cast<double>(random_.below(1025)) / 1024;
    if (scale > 1 && setbacks.misses == misses_at_the_largest) out_of_largest_ = true;
    if (scale > 1 && !out_of_largest_) return scale;
    if (setbacks.repeats > 16) return static_cast<double>(random_.below(1025)) / 1024;
    return std::min(1.0, scale + static_cast<double>(setbacks.repeats) / 16);
}

std::optional<Arguments> Supply::draft(const Setbacks& setbacks, double scale) try {
    if (!generator_ && scale <= 1 && (setbacks.repeats >= 6 || setbacks.misses >= 64)) {
        if (!exhaustive_) exhaustive_ = inputs::exhaustive_source(legality_.kept);
        if (*exhaustive_) {
            std::optional<Arguments> args = (*exhaustive_)->next(scale);
            ran_out_ = gave_all_ = !args;
            return args;
        }
    }
    return source_->next(scale);
} catch (const Error&) {
    if (!generator_) throw;
    return empty_arguments(problem_.signature);
}

Arguments Supply::mended(Arguments args, double scale, std::size_t worker) {
    args.emplace_back(Type{Scalar::Long}).integers() = {static_cast<std::int64_t>(random_.bits())};
    args.emplace_back(Type{Scalar::Double}).doubles() = {scale};
    args = generator_->ask(encoded(args), worker, "at scale " + std::to_string(scale));
    for (const Violation& violation : legality_.understood.violations(args))
        throw Error(generator_->files()[0] + " made an input that breaks \"" + violation.sentence +
                    "\": " + violation.detail);
    return args;
}

std::optional<Supply::Input> Supply::next(double scale, std::size_t worker) {
    Setbacks setbacks;
    while (!ran_out_) {
        throw_if_interrupted();
        const double used = scale_after(setbacks, scale);
        std::optional<Arguments> args = draft(setbacks, used);
        if (args && generator_) args = mended(std::move(*args), std::min(used, 1.0), worker);
        if (!args || !seen_.insert(*args)) {
            ++setbacks.misses;
            setbacks.repeats += args ? 1U : 0U;
        } else if (!filter_.allows(*args, worker, "on a generated input")) {
            setbacks.misses = 0;
            ++setbacks.refusals;
        } else {
            gave_any_ = true;
            return Input{std::move(*args), used};
        }
        const bool has_list = exhaustive_ && *exhaustive_;  // which will come to an end
        if ((setbacks.misses == max_misses && !has_list) || setbacks.refusals == max_refusals)
            ran_out_ = true;
    }
    if (gave_any_) return std::nullopt;
    if (has_filter()) throw all_refused(*filter_.program(), setbacks.refusals, problem_.signature);
    throw Error("found no input that keeps all the constraints");
}

Arguments Supply::next_or_again(double scale) {
    constexpr std::size_t most_bulk = 1'000'000;
    const auto is_spent = [&] { return !to_repeat_.empty() && scale > 1 && out_of_largest_; };
    std::optional<Input> input = is_spent() ? std::nullopt : next(scale, 0);
    if (!input || is_spent()) return to_repeat_[repeated_++ % to_repeat_.size()];
    tell(input->args, {input->scale, std::nullopt});
    if (bulk_to_repeat_ < most_bulk) {
        to_repeat_.push_back(input->args);
        bulk_to_repeat_ += 10 + inputs::bulk_of(input->args);
    }
    return std::move(input->args);
}

}  // namespace tckit::stress
