#include "hunt/edits/sources.h"

#include <algorithm>

#include "hunt/edits/breeder.h"
#include "hunt/inputs/generator.h"

namespace tckit::edits {
namespace {

// Straight from the rules.
class Drawn : public InputSource {
public:
    Drawn(Editor& editor, Constraints constraints, std::uint64_t seed)
        : editor_(editor), constraints_(std::move(constraints)), seed_(seed) {}

    // A generator repeats itself when a long search has failed, so it then sits out some turns.
    std::optional<Arguments> next(double scale) override {
        if (rest_ > 0) return --rest_, std::nullopt;
        if (!generator_) generator_.emplace(constraints_, seed_);
        Arguments args = scale > 1 ? generator_->largest() : generator_->next(scale);
        repeats_ = args == latest_ ? repeats_ + 1 : 0;
        rest_ = std::min(repeats_ / 4 * repeats_, 64);
        editor_.show(args);
        latest_is_largest_ = scale > 1;
        return latest_ = std::move(args);
    }

    std::optional<Arguments> latest_varied(double scale) {
        if (latest_.empty() || latest_is_largest_ != (scale > 1)) return std::nullopt;
        return editor_.varied(latest_, latest_, scale > 1 ? Manner::StaysLarge : Manner::Any);
    }

private:
    Editor& editor_;
    Constraints constraints_;
    std::uint64_t seed_;
    std::optional<Generator> generator_;
    Arguments latest_;
    bool latest_is_largest_ = false;
    int repeats_ = 0;
    int rest_ = 0;
};

// The latest draw, with its parts related to each other or to the story.
class Related : public InputSource {
public:
    explicit Related(Drawn& drawn) : drawn_(drawn) {}
    std::optional<Arguments> next(double scale) override { return drawn_.latest_varied(scale); }

private:
    Drawn& drawn_;
};

class Neighbours : public InputSource {
public:
    Neighbours(const Problem& problem, const SourceOptions& options)
        : random_(options.seed), editor_(problem, options.kept, random_.bits()), known_(options.known) {
        for (const Case& one : known_) editor_.show(one.args);
    }

    std::optional<Arguments> next(double scale) override {
        if (scale > 1) return std::nullopt;
        const Case& parent = random_.among(known_);
        const Manner manner = random_.one_in(2) ? Manner::Slight : Manner::Any;
        return editor_.varied(parent.args, random_.among(known_).args, manner);
    }

private:
    Random random_;
    Editor editor_;
    std::vector<Case> known_;
};

class Blend : public InputSource {
public:
    Blend(const Problem& problem, const SourceOptions& options)
        : random_(options.seed), editor_(problem, options.kept, random_.bits()) {
        for (const Case& one : options.known) editor_.show(one.args);
        auto drawn = std::make_unique<Drawn>(editor_, options.kept, random_.bits());
        auto related = std::make_unique<Related>(*drawn);
        add(4, std::move(drawn));
        add(2, std::move(related));
        add(4, std::make_unique<Breeder>(editor_, options.known, random_.bits()));
        if (options.likely) add(2, std::make_unique<Drawn>(editor_, *options.likely, random_.bits()));
        if (options.stays_near) add(6, std::make_unique<Neighbours>(problem, options));
        if (options.seeks_slowest) add(20, std::make_unique<Climber>(editor_, random_.bits()));
    }

    // The first few are plain draws, so that a short run goes from small to large.
    std::optional<Arguments> next(double scale) override {
        return (++asked_ <= 16 ? turns_[0] : random_.among(turns_))->next(scale);
    }

    void tell(const Arguments& args, const Feedback& feedback) override {
        for (const std::unique_ptr<InputSource>& source : sources_) source->tell(args, feedback);
    }

private:
    void add(std::size_t turns, std::unique_ptr<InputSource> source) {
        turns_.insert(turns_.end(), turns, source.get());
        sources_.push_back(std::move(source));
    }

    Random random_;
    Editor editor_;
    std::vector<std::unique_ptr<InputSource>> sources_;
    std::vector<InputSource*> turns_;
    std::uint64_t asked_ = 0;
};

}  // namespace

std::unique_ptr<InputSource> blended_source(const Problem& problem, const SourceOptions& options) {
    return std::make_unique<Blend>(problem, options);
}

std::unique_ptr<InputSource> neighbour_source(const Problem& problem, const SourceOptions& options) {
    return std::make_unique<Neighbours>(problem, options);
}

}  // namespace tckit::edits
