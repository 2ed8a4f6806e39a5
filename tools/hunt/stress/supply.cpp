// Starting the filter costs far more than asking it. So the next few places of the schedule are ordered
// together, and proposals for all that are still open go to the filter as one batch.
#include "hunt/stress/supply.h"

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "report/problem_report.h"

namespace tckit::stress {
namespace {

constexpr std::size_t orders_at_once = 32;
constexpr std::size_t orders_of_a_climb = 8;  // which must soon hear of each
constexpr std::size_t most_in_batch = 256;
constexpr std::size_t most_batch_bulk = 500'000;
constexpr std::size_t refusals_at_one_scale = 50;
constexpr std::size_t refused_bulk_at_one_scale = 1'000'000;
constexpr std::size_t max_refusals = 10'000;

}  // namespace

Supply::Supply(Builder& builder, const ProblemFolder& folder, const SupplyOptions& options)
    : folder_(folder),
      options_(options),
      legality_(folder, options.premises),
      filter_(builder, folder, options.workers),
      proposals_(builder, folder, source_options(), options.workers),
      random_(options.seed + 1) {}

edits::SourceOptions Supply::source_options() const {
    return {.kept = legality_.kept,
            .likely = legality_.likely,
            .known = legality_.known,
            .seed = options_.seed,
            .seeks_slowest = options_.schedule.aim == Schedule::Aim::Slowest,
            .tries_worst = options_.tries_worst,
            .stays_near = legality_.leans_on_known};
}

std::unique_ptr<inputs::InputSource> Supply::neighbours_of_known() const {
    return edits::neighbour_source(folder_.problem, source_options());
}

std::vector<std::string> Supply::warnings() {
    std::vector<std::string> found = legality_.understood.warnings();
    std::vector<const Case*> examples;
    for (const Case& example : folder_.problem.examples)
        if (legality_.understood.allow(example.args)) examples.push_back(&example);
    const std::vector<bool> allowed = filter_.allows_each(examples, 0);
    std::vector<std::string> refused;
    for (std::size_t at = 0; at < examples.size(); ++at)
        if (!allowed[at]) refused.push_back(examples[at]->name);
    if (!refused.empty())
        found.push_back(folder_.filter.name() + " refuses " + joined(refused, ", ") +
                        ", so it may keep legal inputs out");

    if (options_.premises.assumptions.empty()) return found;
    for (const std::size_t index : doubtful_cases(folder_))
        for (const Violation& violation : legality_.understood.violations(folder_.cases[index].args))
            if (is_assumption(legality_.understood, violation.sentence))
                found.push_back(violation_text(folder_.cases[index], violation) +
                                "; check skips it once that is among the statement's constraints");
    return found;
}

void Supply::place_orders(const Schedule& schedule) {
    const std::size_t wanted = schedule.aim == Schedule::Aim::Slowest ? orders_of_a_climb : orders_at_once;
    for (std::uint64_t index = given_; index == given_ || index < std::min(given_ + wanted, schedule.count);
         ++index) {
        Order& order = orders_.emplace_back(Order{schedule.scale_of(index)});
        const auto spare = std::find_if(spares_.begin(), spares_.end(), [&](const Proposal& one) {
            return (one.scale > 1) == (order.scale > 1);
        });
        if (spare == spares_.end()) continue;
        order.filled = std::move(*spare);
        spares_.erase(spare);
    }
}

// One batch. An order gets as many tries again as it has had, and in the end any scale. False if none is
// left to try.
bool Supply::sift(std::size_t worker) {
    if (refusals_ >= max_refusals && !proposals_.has_list()) return false;
    std::deque<Proposal> proposed;
    std::vector<const Case*> batch;
    std::vector<Order*> owners;
    std::size_t bulk = 0;
    for (Order& order : orders_) {
        for (std::size_t tries = 0; !order.filled && tries <= order.refusals; ++tries) {
            if (batch.size() == most_in_batch || bulk > most_batch_bulk) break;
            const bool gives_way = order.refusals + tries >= refusals_at_one_scale ||
                                   order.refused_bulk >= refused_bulk_at_one_scale;
            std::optional<Proposal> proposal = proposals_.next(
                gives_way ? static_cast<double>(random_.below(1025)) / 1024 : order.scale, worker);
            if (!proposal) break;
            bulk += rules::bulk_of(proposal->args);
            batch.push_back(&proposed.emplace_back(std::move(*proposal)));
            owners.push_back(&order);
        }
    }
    const std::vector<bool> allowed = filter_.allows_each(batch, worker);
    for (std::size_t at = 0; at < batch.size(); ++at) {
        refusals_ = allowed[at] ? 0 : refusals_ + 1;
        if (!allowed[at]) {
            ++owners[at]->refusals;
            owners[at]->refused_bulk += rules::bulk_of(proposed[at].args);
        } else if (owners[at]->filled) {
            spares_.push_back(std::move(proposed[at]));
        } else {
            owners[at]->filled = std::move(proposed[at]);
        }
    }
    return !batch.empty();
}

std::optional<Proposal> Supply::next_allowed(const Schedule& schedule, std::size_t worker) {
    if (orders_.empty()) place_orders(schedule);
    while (!orders_.empty()) {
        if (!orders_.front().filled && sift(worker)) continue;
        std::optional<Proposal> input = std::move(orders_.front().filled);
        orders_.pop_front();
        if (input) return input;
    }
    if (spares_.empty()) return std::nullopt;
    Proposal spare = std::move(spares_.back());
    spares_.pop_back();
    return spare;
}

void Supply::give_up() const {
    if (refusals_ == 0) throw Error("found no input that keeps all the constraints");
    const Language& language = filter_.code()->language();
    throw Error(filter_.code()->files()[0] + " refused " + counted(refusals_, "input") +
                " in a row; a generator" + std::string(language.extensions[0]) +
                " beside it can make legal ones:\n  " +
                language.declaration(generator_entry(folder_.problem.signature)));
}

std::optional<Proposal> Supply::next(const Schedule& schedule, std::size_t worker) {
    std::optional<Proposal> input = filter_.code() != nullptr
                                        ? next_allowed(schedule, worker)
                                        : proposals_.next(schedule.scale_of(given_), worker);
    ran_out_ = !input;
    if (ran_out_ && given_ == 0) give_up();
    ++given_;
    return input;
}

}  // namespace tckit::stress
