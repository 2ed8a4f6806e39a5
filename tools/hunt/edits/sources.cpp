#include "hunt/edits/sources.h"

#include <algorithm>

#include "hunt/edits/editor.h"
#include "hunt/inputs/generator.h"

namespace tckit::edits {
namespace {

// The first few, so that a short run goes from small to large.
constexpr std::uint64_t plain_draws = 16;

// Straight from the rules, or now and then the latest draw with its parts related to each other or the story.
class Drawn : public InputSource {
public:
    Drawn(std::shared_ptr<Editor> editor, Constraints constraints, std::uint64_t seed)
        : editor_(std::move(editor)), constraints_(std::move(constraints)), random_(seed) {}

    // A generator repeats itself when a long search has failed, so it then sits out some turns.
    std::optional<Arguments> next(double scale) override {
        if (++asked_ > plain_draws && latest_is_largest_ == (scale > 1) && random_.one_in(3))
            return editor_->varied(latest_, latest_, scale > 1 ? Manner::StaysLarge : Manner::Any);
        if (rest_ > 0) return --rest_, std::nullopt;
        if (!generator_) generator_.emplace(constraints_, random_.bits());
        Arguments args = scale > 1 ? generator_->largest() : generator_->next(scale);
        repeats_ = args == latest_ ? repeats_ + 1 : 0;
        rest_ = std::min(repeats_ / 4 * repeats_, 64);
        latest_is_largest_ = scale > 1;
        return latest_ = std::move(args);
    }

private:
    std::shared_ptr<Editor> editor_;
    Constraints constraints_;
    Random random_;
    std::optional<Generator> generator_;
    Arguments latest_;
    std::optional<bool> latest_is_largest_;
    std::uint64_t asked_ = 0;
    int repeats_ = 0;
    int rest_ = 0;
};

class Blend : public InputSource {
public:
    Blend(const Problem& problem, const SourceOptions& options) : random_(options.seed) {
        const auto draw_and_breed = [&](const Constraints& constraints, std::size_t draws,
                                        std::size_t mutants) {
            auto editor = std::make_shared<Editor>(problem, constraints, random_.bits());
            add(draws, std::make_unique<Drawn>(editor, constraints, random_.bits()));
            add(mutants, breeder(editor, options.known, random_.bits()));
            return editor;
        };
        const std::shared_ptr<Editor> editor = draw_and_breed(options.kept, 6, 4);
        if (options.likely) draw_and_breed(*options.likely, 3, 3);
        if (options.seeks_slowest) add(20, climber(editor, random_.bits()));
        told_ = sources_.size();
        if (options.stays_near) add(6, breeder(editor, options.known, random_.bits()));
    }

    std::optional<Arguments> next(double scale) override {
        return (++asked_ <= plain_draws ? turns_[0] : random_.among(turns_))->next(scale);
    }

    void tell(const Arguments& args, const Feedback& feedback) override {
        for (std::size_t at = 0; at < told_; ++at) sources_[at]->tell(args, feedback);
    }

private:
    void add(std::size_t turns, std::unique_ptr<InputSource> source) {
        turns_.insert(turns_.end(), turns, source.get());
        sources_.push_back(std::move(source));
    }

    Random random_;
    std::vector<std::unique_ptr<InputSource>> sources_;
    std::size_t told_;  // how many of them hear of outcomes
    std::vector<InputSource*> turns_;
    std::uint64_t asked_ = 0;
};

}  // namespace

std::unique_ptr<InputSource> blended_source(const Problem& problem, const SourceOptions& options) {
    return std::make_unique<Blend>(problem, options);
}

std::unique_ptr<InputSource> neighbour_source(const Problem& problem, const SourceOptions& options) {
    return breeder(std::make_shared<Editor>(problem, options.kept, options.seed), options.known,
                   ~options.seed);
}

}  // namespace tckit::edits
