// Legal inputs, each given once: from the sources, through the user's generator and filter.
#pragma once

#include "hunt/edits/sources.h"
#include "hunt/inputs/seen.h"
#include "hunt/rules/random.h"
#include "hunt/stress/filter.h"
#include "hunt/stress/legality.h"

namespace tckit::stress {

struct SupplyOptions {
    std::uint64_t seed = 0;
    bool loose = false;
    bool seeks_slowest = false;
    std::size_t workers = 1;
};

// For one thread at a time. Each passes a `worker` number of its own.
class Supply {
public:
    // Compiles the user's files, if there are any.
    Supply(Builder& builder, const ProblemFolder& folder, const SupplyOptions& options);

    const Legality& legality() const { return legality_; }
    Filter& filter() { return filter_; }
    bool has_filter() const { return filter_.program() != nullptr; }
    bool has_generator() const { return generator_ != nullptr; }

    struct Input {
        Arguments args;
        double scale;  // another than was asked for, if that had nothing new or legal
    };

    // Nothing once it has run out. Throws Error if it finds no legal input at all.
    std::optional<Input> next(double scale, std::size_t worker);

    void tell(const Arguments& args, const inputs::Feedback& feedback) { source_->tell(args, feedback); }

    // For inputs that are not run. Once it has run out, or out of the largest, it gives earlier ones again.
    Arguments next_or_again(double scale);

    // Whether it ran out because it has given every input that there is.
    bool gave_all() const { return gave_all_; }

    std::unique_ptr<inputs::InputSource> neighbours_of_known() const;

private:
    struct Setbacks {
        std::size_t misses = 0;  // in a row: a repeat, or no input at all
        std::size_t repeats = 0;
        std::size_t refusals = 0;
    };

    double scale_after(const Setbacks& setbacks, double scale);
    std::optional<Arguments> draft(const Setbacks& setbacks, double scale);
    Arguments mended(Arguments args, double scale, std::size_t worker);
    edits::SourceOptions source_options() const;

    const Problem& problem_;
    SupplyOptions options_;
    Legality legality_;
    Filter filter_;
    std::unique_ptr<Program> generator_;

    rules::Random random_;
    std::unique_ptr<inputs::InputSource> source_;
    std::optional<std::unique_ptr<inputs::InputSource>>
        exhaustive_;  // sought when the others begin to repeat
    inputs::Seen seen_;
    bool gave_any_ = false;
    bool gave_all_ = false;
    bool out_of_largest_ = false;
    bool ran_out_ = false;

    std::vector<Arguments> to_repeat_;
    std::size_t bulk_to_repeat_ = 0;
    std::size_t repeated_ = 0;
};

}  // namespace tckit::stress
