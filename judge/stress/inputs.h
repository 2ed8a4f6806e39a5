// Legal inputs: by the statement's constraints, and by the user's filter and generator for
// what those cannot say.
#pragma once

#include "inputs/generator.h"
#include "verdict/program.h"
#include "workspace/problem_folder.h"

namespace tckit {

// The scale, above 1, that asks for the largest sizes.
constexpr double largest_scale = 2;

class Inputs {
public:
    // Compiles the user's files, if there are any.
    Inputs(Builder& builder, const ProblemFolder& folder, std::uint64_t seed, std::size_t workers);

    const Constraints& constraints() const { return constraints_; }
    bool has_filter() const { return filter_ != nullptr; }
    bool has_generator() const { return generator_ != nullptr; }

    struct Draft {
        Arguments args;
        double scale;
        std::uint64_t seed;  // for all that is done with it later
    };

    // The seed's next input, by the statement alone. For one thread at a time. `scale` runs from 0 for
    // the tiniest inputs to 1 for the whole range. Throws Error if the constraints cannot be kept.
    Draft draw(double scale);

    // Threads may call these two at once, each with a `worker` number of its own below `workers`.

    // The draft as the user's code would have it, or another. Throws Error if that code allows none.
    Arguments finish(Draft draft, std::size_t worker);

    // True if there is no filter.
    bool filter_allows(const Arguments& args, std::size_t worker, const std::string& occasion);

private:
    Arguments drawn_from(std::optional<Generator>& source, std::uint64_t seed, double scale) const;
    Arguments mended(Arguments args, std::uint64_t seed, double scale, std::size_t worker);

    Signature signature_;
    Constraints constraints_;
    std::uint64_t seed_;
    std::uint64_t drawn_ = 0;
    std::optional<Generator> source_;
    std::unique_ptr<Program> filter_;
    std::unique_ptr<Program> generator_;
};

}  // namespace tckit
