// An input is built in three steps. Sizes and scalars are chosen, each narrowing the rest. The items are
// drafted within what is left. Then the rules that are still broken are mended. A try that fails makes way
// for another.
#include "hunt/inputs/generator.h"

#include <algorithm>

#include "base/error.h"
#include "base/escape.h"
#include "hunt/inputs/mend.h"

namespace tckit::inputs {
namespace {

constexpr int most_drafts = 120;
constexpr int stubborn_drafts = 12;
constexpr int turns_after_cost = 40;
constexpr std::int64_t steps_an_input = 30'000'000;

bool decide_sizes_and_scalars(Domain& domain, Random& random, const Ambition& ambition) {
    const std::vector<Slot>& sizes = domain.sizes();
    for (std::size_t step = 0; step < sizes.size(); ++step) {
        const Slot slot = sizes[(ambition.first_size + step) % sizes.size()];
        if (!domain.decide(slot, draw_size(random, domain[slot], ambition))) return false;
    }
    std::vector<Slot> scalars = domain.scalars();
    random.shuffle(scalars);
    return std::all_of(scalars.begin(), scalars.end(), [&](Slot slot) {
        return domain.decide(slot, draw_scalar(random, domain[slot], domain.unit(slot), ambition));
    });
}

// Tries again as asked, then with a little less, then with any size at all.
Ambition after_failure(Ambition ambition, int failures, bool is_costly, Random& random) {
    if (is_costly) return {.level = ambition.level / 2};
    if (ambition.is_largest && ambition.retreat < Ambition::full) {
        ambition.all_at_top = failures < stubborn_drafts / 4 || random.one_in(2);
        if (failures > stubborn_drafts) ambition.retreat += Ambition::full / 32;
        return ambition;
    }
    if (failures <= stubborn_drafts / 2) return ambition;
    return {.level = static_cast<int>(
                random.below(static_cast<std::size_t>(ambition.level) + Ambition::full / 4) % Ambition::full),
            .first_size = random.below(64)};
}

}  // namespace

struct Generator::Search {
    Search(Constraints given, std::uint64_t seed)
        : constraints(std::move(given)), opening(constraints.book()), random(seed) {
        obstacle = opening.obstacle();
        for (const Slot slot : opening.sizes()) {
            if (obstacle == nullptr && opening[slot].low > most_items)
                obstacle = opening.objector(slot, {0, most_items});
        }
        if (obstacle != nullptr) give_up();
    }

    std::optional<Arguments> build(Mending& mending) {
        const RuleBook& book = constraints.book();
        Domain domain = opening;
        if (!decide_sizes_and_scalars(domain, random, mending.ambition))
            return (obstacle = domain.obstacle()), std::nullopt;
        Input input = Drafter(domain, random, mending.ambition).whole_input();
        if ((obstacle = mend(domain, random, input, mending)) != nullptr) return std::nullopt;
        Arguments args = arguments_from(book.signature, input);
        // A text may read back as other fields than it was written from.
        const auto is_structured = [](const Format* format) {
            return format->is_string() && !format->parts.empty();
        };
        const std::vector<const Format*> formats = formats_by_place(book.formats);
        if (std::any_of(formats.begin(), formats.end(), is_structured))
            obstacle = book.first_broken(input_from(book.formats, args));
        return obstacle == nullptr ? std::optional(std::move(args)) : std::nullopt;
    }

    // After a costly search, the next few ask only for what it came down to.
    std::optional<Arguments> find(Ambition ambition) {
        if (modest_turns > 0 && !ambition.is_largest && ambition.level > affordable_level) {
            --modest_turns;
            ambition = {.level = affordable_level, .first_size = ambition.first_size};
        }
        std::int64_t steps_left = steps_an_input;
        for (int drafts = 1; drafts <= most_drafts && steps_left > steps_an_input / 64; ++drafts) {
            Mending mending{.ambition = ambition, .steps_left = steps_left / 2};
            if (std::optional<Arguments> args = build(mending)) return latest = std::move(args);
            steps_left -= steps_left / 2 - mending.steps_left;
            const bool is_costly = steps_left < steps_an_input * 3 / 4;
            ambition = after_failure(ambition, drafts, is_costly, random);
            if (is_costly) affordable_level = ambition.level, modest_turns = turns_after_cost;
        }
        return std::nullopt;
    }

    // Rules that are merely hard to hit must not end a long run.
    Arguments or_repeated(const std::optional<Arguments>& found) const {
        if (found || latest) return found ? *found : *latest;
        for (const Arguments& known : constraints.book().known) {
            if (constraints.allow(known)) return known;
        }
        give_up();
    }

    [[noreturn]] void give_up() const {
        std::string message = "found no input that keeps all the constraints";
        if (obstacle != nullptr && obstacle->sentence < constraints.sentences().size())
            message += "; this one is in the way: " +
                       printable_line(constraints.sentences()[obstacle->sentence].text);
        throw Error(message);
    }

    Constraints constraints;
    Domain opening;
    Random random;
    const Rule* obstacle = nullptr;  // of the latest try
    std::optional<Arguments> latest;
    std::size_t largest_made = 0;
    int affordable_level = 0;
    int modest_turns = 0;
};

Generator::Generator(const Constraints& constraints, std::uint64_t seed)
    : search_(std::make_unique<Search>(constraints, seed)) {}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

std::optional<Arguments> Generator::fresh(double scale) {
    const int level = scale > 0 ? static_cast<int>(std::min(scale, 1.0) * Ambition::full) : 0;
    return search_->find({.level = level, .first_size = search_->random.below(64)});
}

Arguments Generator::next(double scale) {
    return search_->or_repeated(fresh(scale));
}

Arguments Generator::largest() {
    const std::size_t turn = search_->largest_made++;
    return search_->or_repeated(
        search_->find({.is_largest = true, .all_at_top = turn == 0, .first_size = turn}));
}

std::vector<std::string> capped_sizes(const Constraints& constraints) {
    const Domain domain(constraints.book());
    std::vector<std::string> found;
    for (const Format& format : constraints.book().formats) {
        const bool is_array = format.kind == Format::Kind::Array;
        for (const bool is_count : {true, false}) {
            const Slot slot =
                is_count ? size_slot(format.place) : length_slot((is_array ? format.parts[0] : format).place);
            if (domain.by_rules(slot).high > domain[slot].high &&
                domain.by_rules(slot).high < unbounded / 1000)
                found.push_back(format.name + " at " + digits_of(domain[slot].high) +
                                (is_count ? " elements" : " characters"));
        }
    }
    return found;
}

}  // namespace tckit::inputs
