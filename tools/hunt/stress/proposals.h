// Inputs that keep the rules, each made once: from the sources, through the user's generator.
#pragma once

#include "hunt/edits/sources.h"
#include "hunt/inputs/generator.h"
#include "hunt/inputs/seen.h"
#include "hunt/rules/random.h"
#include "hunt/rules/reach.h"
#include "verdict/callable.h"
#include "workspace/problem_folder.h"

namespace tckit::stress {

struct Proposal : Case {
    double scale = 0;                       // another than was asked for, if that had nothing new or legal
    std::optional<std::size_t> worst = {};  // the turn of its shape, if it has one of the worst
};

class Proposals {
public:
    // Compiles the generator, if there is one.
    Proposals(Builder& builder, const ProblemFolder& folder, const edits::SourceOptions& options,
              std::size_t workers);

    // The book's does not count, as it makes no promise that the filter does not.
    bool has_generator() const { return is_users_; }

    // Nothing once it has run out.
    std::optional<Proposal> next(double scale, std::size_t worker);

    // As Generator::in_shape, with the turns that `next` gives. It may have been given before.
    std::optional<Arguments> in_shape(std::optional<std::size_t> turn, inputs::Generator::Held held,
                                      std::size_t worker);
    const inputs::Domain& domain() { return shaper().domain(); }

    void tell(const Arguments& args, const inputs::Feedback& feedback) { source_->tell(args, feedback); }

    // Whether it goes down a list of every input that there is, and whether it has come to the end.
    bool has_list() const { return exhaustive_ && *exhaustive_; }
    bool gave_all() const { return ran_out_ && has_list(); }

    bool is_out_of_largest() const { return out_of_largest_; }

private:
    struct Setbacks {
        std::size_t misses = 0;  // a repeat, or no input at all
        std::size_t repeats = 0;
    };

    double scale_after(const Setbacks& setbacks, double scale);
    inputs::Generator& shaper();
    std::optional<std::size_t> turn_of_worst();
    std::optional<Arguments> drawn(const Setbacks& setbacks, double scale, std::optional<std::size_t> worst);
    std::optional<Arguments> mended(Arguments args, double scale, std::size_t worker);

    const Signature& signature_;
    const grammar::Constraints kept_;
    std::unique_ptr<Callable> generator_;
    bool is_users_;
    const std::uint64_t seed_;
    const bool tries_worst_;

    rules::Random random_;
    std::optional<inputs::Generator> shaper_;
    std::size_t largest_asked_ = 0;
    std::size_t worst_given_ = 0;
    std::unique_ptr<inputs::InputSource> source_;
    std::optional<std::unique_ptr<inputs::InputSource>> exhaustive_;  // sought when the others repeat
    inputs::Seen seen_;
    bool out_of_largest_ = false;
    bool ran_out_ = false;
};

}  // namespace tckit::stress
