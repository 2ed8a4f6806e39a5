// Edits that give numbers the relations that chance seldom does: to each other, to the story's numbers,
// and to the limits of int and long.
#include <algorithm>

#include "hunt/edits/edit.h"

namespace tckit::edits {
namespace {

constexpr Wide word_limits[] = {Wide{1} << 31, Wide{1} << 32, Wide{1} << 32, Wide{1} << 63, Wide{1} << 64};

bool is_numeric(const Format& format) {
    return format.is_number();
}

// A double counts by its whole part. No sum or product of two overflows.
Wide whole_in(const Node& node) {
    return Span{-INT64_MAX, INT64_MAX}.clamp(floor_of(node.number));
}

Span wholes_at(const Bench& bench, const Pick& pick) {
    const Slot slot = value_slot(pick.format.place);
    const Span span = bench.domain[slot];
    return Span{span.low / bench.domain.unit(slot), span.high / bench.domain.unit(slot)}.shared_with(
        {INT64_MIN, INT64_MAX});
}

// From 1 to about `most`, with each number of bits as likely as another.
Wide of_any_magnitude(Wide most, Random& random) {
    const Wide least = Wide{1} << random.within({0, logarithm_of(magnitude(most), 2)});
    return random.within({least, 2 * least - 1});
}

// What a number may be made from. All is drawn beforehand, as an expression may not draw twice.
struct Operands {
    Operands(Bench& bench, const Pick& pick) : own(whole_in(pick.node())), span(wholes_at(bench, pick)) {
        for (Wide* other : {&a, &b, &c}) {
            if (const std::optional<Pick> found = bench.pick(is_numeric)) *other = whole_in(found->node());
        }
        Random& random = bench.random;
        sign = random.one_in(2) ? 1 : -1;
        small = random.one_in(2) ? 2 : random.within({3, 10});
        landmark = bench.story.numbers.empty() || random.one_in(3) ? random.among(word_limits)
                                                                   : random.among(bench.story.numbers);
        tens = floor_of(power(10, random.within({0, logarithm_of(own, 10)})));
        const Pick summed = bench.pick(is_numeric).value_or(pick);
        const std::size_t kind = random.below(3);
        for (const Node* node : summed.nodes) {
            if (node == &pick.node() && kind == 1) break;
            if (node != &pick.node() && (kind != 2 || random.one_in(2))) sum += whole_in(*node);
        }
    }

    Wide divisor() const { return a == 0 ? 1 : a; }

    Wide own;
    Span span;
    Wide a = 0, b = 0, c = 0;  // numbers of the input
    Wide sum = 0;              // of all other numbers at some place, the first few, or a chance few
    Wide sign, small, landmark, tens;
};

// The number is given that value, or now and then one beside it.
Edit relation(std::string_view name, std::size_t weight, Wide (*value)(const Operands&)) {
    return {name, weight, is_numeric, [value](Bench& bench, const Pick& pick) {
                constexpr int slips[] = {0, 0, 0, 0, -1, 1};
                const Wide wanted = value(Operands(bench, pick));
                set_number(pick.format, pick.node(), wanted + bench.random.among(slips));
            }};
}

// A double moves by a fraction of its span, and keeps to six decimals.
void nudge(Bench& bench, const Pick& pick) {
    Random& random = bench.random;
    const Slot slot = value_slot(pick.format.place);
    const Span span = bench.domain[slot];
    const Wide now = units_of(pick.format, pick.node().number),
               grain = std::max<Wide>(bench.domain.unit(slot) / 1'000'000, 1);
    const Wide step = grain > 1 ? span.width() >> random.below(24) : of_any_magnitude(now, random);
    const Wide moved = random.one_in(2) ? random.within(span) : random.one_in(2) ? now + step : now - step;
    set_number(pick.format, pick.node(), bench.domain.number_of(slot, moved / grain * grain));
}

// Equal, adjacent or evenly spaced values: at one place, or in all the lone numbers.
void make_progression(Bench& bench, const Pick& pick) {
    Random& random = bench.random;
    std::vector<std::pair<const Format*, Node*>> targets;
    for (const Format* format :
         pick.nodes.size() > 1 ? std::vector{&pick.format} : bench.formats(is_numeric)) {
        const std::vector<Node*> nodes = bench.nodes(*format);
        if (format->kind != pick.format.kind || (nodes.size() > 1 && format != &pick.format)) continue;
        for (Node* node : nodes) targets.emplace_back(format, node);
    }
    const Wide start = whole_in(pick.node());
    const Wide size = random.one_in(2) ? random.below(3) : of_any_magnitude(start / targets.size(), random);
    const Wide step = random.one_in(2) ? size : -size;
    const bool is_even = random.one_in(2);
    for (std::size_t at = 0; at < targets.size(); ++at)
        set_number(*targets[at].first, *targets[at].second, start + step * (is_even ? at : random.below(3)));
}

// Two factors whose product is just past a limit, so that it wraps to something small. A third number
// may be given what it wraps to.
void overflow_product(Bench& bench, const Pick& first) {
    const Pick second = bench.pick(is_numeric).value_or(first),
               third = bench.pick(is_numeric).value_or(first);
    const Wide most_first = wholes_at(bench, first).high, most_second = wholes_at(bench, second).high;
    const Wide limit = bench.random.among(word_limits);
    if (&first.node() == &second.node() || most_first <= 0 || most_first * most_second < limit) return;

    const Wide least = (limit + most_second - 1) / most_second;
    const Wide start = std::min(most_first, least - 1 + of_any_magnitude(most_first - least, bench.random));
    const auto excess = [&](Wide factor) { return (factor - limit % factor) % factor; };
    const bool may_be_exact = bench.random.one_in(4);
    Wide best = start;
    for (Wide factor = start; factor >= std::max(least, start - 256); --factor)
        if (excess(factor) < excess(best) && (may_be_exact || excess(factor) > 0)) best = factor;
    if (bench.random.one_in(2)) set_number(third.format, third.node(), excess(best));
    set_number(first.format, first.node(), best);
    set_number(second.format, second.node(), (limit + excess(best)) / best);
}

}  // namespace

std::vector<Edit> number_edits() {
    using Given = const Operands&;
    return {
        {"nudge a number", 18, is_numeric, nudge, true},
        {"make a progression", 18, is_numeric, make_progression},
        {"overflow a product", 18, is_numeric, overflow_product},
        relation("equal another", 10, [](Given x) { return x.a; }),
        relation("step", 5, [](Given x) { return x.own + x.sign; }),
        relation("neighbour another", 5, [](Given x) { return x.a + x.sign; }),
        relation("add two", 5, [](Given x) { return x.a + x.sign * x.b; }),
        relation("add three", 5, [](Given x) { return x.a - x.b + x.sign * x.c; }),
        relation("negate another", 3, [](Given x) { return -x.a; }),
        relation("lie midway", 3, [](Given x) { return (x.a + x.b) / 2; }),
        relation("multiply another", 5, [](Given x) { return x.a * x.small; }),
        relation("become divisible", 3, [](Given x) { return x.own - x.own % x.divisor(); }),
        relation("become a landmark's multiple", 2, [](Given x) { return x.own - x.own % x.landmark; }),
        relation("multiply two", 3, [](Given x) { return x.a * x.b; }),
        relation("divide two", 3, [](Given x) { return x.b / x.divisor(); }),
        relation("wrap a product", 5, [](Given x) -> Wide { return static_cast<std::int32_t>(x.a * x.b); }),
        relation("equal a sum", 5, [](Given x) { return x.sum; }),
        relation("complete a sum", 5, [](Given x) { return x.a - x.sum; }),
        relation("sum to a landmark", 5, [](Given x) { return x.landmark - x.sum; }),
        relation("equal a landmark", 3, [](Given x) { return x.landmark; }),
        relation("divide a landmark", 3, [](Given x) { return x.landmark / x.divisor(); }),
        relation("go to an end", 5, [](Given x) { return x.sign > 0 ? x.span.high : x.span.low; }),
        relation("become a square", 3, [](Given x) { return root_of(x.own) * root_of(x.own); }),
        relation("become a power", 3,
                 [](Given x) { return floor_of(power(x.small, logarithm_of(x.own, x.small))); }),
        relation("become round", 3, [](Given x) { return x.own - x.own % x.tens; }),
    };
}

}  // namespace tckit::edits
