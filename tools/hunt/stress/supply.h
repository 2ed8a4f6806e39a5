// Legal inputs, each given once: the proposals that the user's filter allows.
#pragma once

#include <deque>

#include "hunt/stress/legality.h"
#include "hunt/stress/proposals.h"
#include "hunt/stress/schedule.h"
#include "verdict/filter.h"

namespace tckit::stress {

struct SupplyOptions {
    std::uint64_t seed = 0;
    Premises premises;
    Schedule schedule;
    std::size_t workers = 1;
    bool tries_worst = false;  // shapes, among the largest inputs
};

// For one thread at a time. Each passes a `worker` number of its own.
class Supply {
public:
    // Compiles the user's files, if there are any.
    Supply(Builder& builder, const ProblemFolder& folder, const SupplyOptions& options);

    const Legality& legality() const { return legality_; }
    const Proposals& proposals() const { return proposals_; }
    Proposals& proposals() { return proposals_; }
    Filter& filter() { return filter_; }

    // About the sentences, and about cases that the filter or an assumption refuses.
    std::vector<std::string> warnings();

    // Nothing once it has run out. Throws Error if it finds no legal input at all.
    std::optional<Proposal> next(const Schedule& schedule, std::size_t worker);

    void tell(const Arguments& args, const inputs::Feedback& feedback) { proposals_.tell(args, feedback); }

    // Whether it has run out because it gave every input that the rules allow.
    bool gave_all() const { return ran_out_ && proposals_.gave_all(); }

    std::unique_ptr<inputs::InputSource> neighbours_of_known() const;

private:
    // A place in the schedule.
    struct Order {
        double scale = 0;
        std::size_t refusals = 0;
        std::size_t refused_bulk = 0;
        std::optional<Proposal> filled = {};
    };

    edits::SourceOptions source_options() const;
    std::optional<Proposal> next_allowed(const Schedule& schedule, std::size_t worker);
    void place_orders(const Schedule& schedule);
    bool sift(std::size_t worker);
    [[noreturn]] void give_up() const;

    const ProblemFolder& folder_;
    const SupplyOptions options_;
    Legality legality_;
    Filter filter_;
    Proposals proposals_;

    rules::Random random_;
    std::deque<Order> orders_;
    std::vector<Proposal> spares_;  // allowed, for an order that was filled already
    std::uint64_t given_ = 0;
    std::size_t refusals_ = 0;  // in a row
    bool ran_out_ = false;
};

}  // namespace tckit::stress
