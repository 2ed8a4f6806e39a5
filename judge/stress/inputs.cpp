#include "stress/inputs.h"

#include <algorithm>

#include "base/error.h"
#include "process/interrupt.h"
#include "program/wire.h"
#include "rules/random.h"
#include "verdict/limits.h"

namespace tckit {
namespace {

constexpr std::uint64_t max_refusals = 10000;  // in a row
constexpr std::uint64_t refusals_at_one_scale = 50;

// That draw of the seed, without those before it. Neighbouring seeds and indexes give unrelated inputs.
std::uint64_t mixed(std::uint64_t seed, std::uint64_t index) {
    return rules::Random(seed + index * rules::Random::stride).bits();
}

Arguments empty_arguments(const Signature& signature) {
    Arguments args;
    for (const Parameter& param : signature.params) {
        Value& value = args.emplace_back(param.type);
        if (param.type.is_array) continue;
        if (param.type.is_integer()) value.integers() = {0};
        if (param.type.is_double()) value.doubles() = {0};
        if (param.type.is_text()) value.strings() = {param.type.scalar == Scalar::Char ? "a" : ""};
    }
    return args;
}

}  // namespace

Inputs::Inputs(Builder& builder, const ProblemFolder& folder, std::uint64_t seed, std::size_t workers)
    : signature_(folder.problem.signature), constraints_(folder.problem), seed_(seed) {
    const Limits limits = helper_limits({});
    filter_ = optional_program(builder, folder.paths.filter(), filter_entry(signature_), limits, workers);
    generator_ =
        optional_program(builder, folder.paths.generator(), generator_entry(signature_), limits, workers);
}

Arguments Inputs::drawn_from(std::optional<Generator>& source, std::uint64_t seed, double scale) const try {
    if (!source) source.emplace(constraints_, seed);
    return scale > 1 ? source->largest() : source->next(scale);
} catch (const Error&) {
    if (!generator_) throw;
    return empty_arguments(signature_);
}

Inputs::Draft Inputs::draw(double scale) {
    return {drawn_from(source_, seed_, scale), scale, mixed(mixed(seed_, 0), drawn_++)};
}

Arguments Inputs::finish(Draft draft, std::size_t worker) {
    std::optional<Generator> spares;
    for (std::uint64_t attempt = 0; attempt < max_refusals; ++attempt) {
        throw_if_interrupted();
        const std::uint64_t bits = mixed(draft.seed, attempt);
        // The filter may allow nothing of this size.
        const double scale =
            attempt < refusals_at_one_scale ? draft.scale : static_cast<double>(bits % 1024) / 1024;
        Arguments args = attempt == 0 ? std::exchange(draft.args, {}) : drawn_from(spares, draft.seed, scale);
        if (generator_) args = mended(std::move(args), bits, std::min(scale, 1.0), worker);
        if (filter_allows(args, worker, "on a generated input")) return args;
    }
    throw Error(filter_->files()[0] + " refused " + std::to_string(max_refusals) +
                " inputs in a row; a generator" + std::string(filter_->language().extensions[0]) +
                " beside it can make legal ones:\n  " +
                filter_->language().declaration(generator_entry(signature_)));
}

Arguments Inputs::mended(Arguments args, std::uint64_t seed, double scale, std::size_t worker) {
    args.emplace_back(Type{Scalar::Long}).integers() = {static_cast<std::int64_t>(seed)};
    args.emplace_back(Type{Scalar::Double}).doubles() = {scale};
    args = generator_->ask(encoded(args), worker, "at scale " + std::to_string(scale));
    for (const Violation& violation : constraints_.violations(args))
        throw Error(generator_->files()[0] + " made an input that breaks \"" + violation.sentence +
                    "\": " + violation.detail);
    return args;
}

bool Inputs::filter_allows(const Arguments& args, std::size_t worker, const std::string& occasion) {
    return !filter_ || filter_->ask(encoded(args), worker, occasion)[0].integers()[0] != 0;
}

}  // namespace tckit
