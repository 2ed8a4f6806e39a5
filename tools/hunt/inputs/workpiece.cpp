#include "hunt/inputs/workpiece.h"

#include <set>

namespace tckit::inputs {

bool Workpiece::move_into(const Formula& measure, const Range& range) {
    if (measure.op == Op::Character) {
        const Span codes = Span{ceiling_of(range.low), floor_of(range.high)}.shared_with({0, 255});
        return !codes.is_empty() &&
               choose_character(measure, characters_from(static_cast<std::size_t>(codes.low),
                                                         static_cast<std::size_t>(codes.high)));
    }
    const Slot slot = *slot_of(measure);
    const Format& format = domain.format(place_of(slot));
    const std::optional<Number> present = evaluator.number(measure);
    if (!present) return false;
    const Span wanted = domain.span_of(slot, range);
    // A value may leave what was chosen for it, and then its defaults. A size may not.
    Span span = wanted.shared_with(domain[slot]);
    for (const Span wider :
         {domain.at_first(slot), domain.by_rules(slot).shared_with({INT32_MIN, INT32_MAX})}) {
        if (span.is_empty() && measure.is_path()) span = wanted.shared_with(wider);
    }
    const Wide now = floor_of(*present * domain.unit(slot));
    const Wide units = span.is_empty()                   ? domain[slot].clamp(wanted.clamp(now))
                       : is_gentle || !measure.is_path() ? span.clamp(now)
                                                         : random.within(span);
    Node& target = *node(measure.is_path() ? measure : measure[0]);
    if (measure.is_path()) set_number(format, target, domain.number_of(slot, units));
    if (measure.op == Op::Size) drafter_.set_size(format, target, units);
    if (measure.op == Op::Length) drafter_.set_length(format, target, units);
    const Number reached = evaluator.number(measure).value_or(*present);
    return !(reached < range.low) && !(range.high < reached);
}

bool Workpiece::choose_character(const Formula& character, const CharSet& set) {
    const Format& format = domain.format(character.place);
    const std::optional<Number> at = evaluator.number(character[1]);
    const CharSet allowed =
        set & (format.kind == Format::Kind::Numeral ? characters_from('0', '9') : format.alphabet);
    if (!evaluator.number(character) || allowed.none()) return false;
    const CharSet usual = allowed & domain.alphabet(character.place);
    const CharSet& pool = usual.any() && allowed.count() > largest_alphabet ? usual : allowed;
    Node& target = *node(character);
    // A character that the string has already keeps its style.
    char chosen = random.among(target.text);
    for (int tries = 0; tries < 3 && !pool[code_of(chosen)]; ++tries) chosen = random.among(target.text);
    if (!pool[code_of(chosen)]) {
        const std::string choices = text_of(pool);
        chosen = is_gentle ? choices[0] : random.among(choices);
    }
    target.text[static_cast<std::size_t>(at->integer())] = chosen;
    if (format.kind == Format::Kind::Text) return true;
    target = node_from(format, target.text);
    if (!target.fits) drafter_.redraw(format, target);
    return true;
}

void Workpiece::assign(const Formula& measure, const Atom& value) {
    const bool is_text =
        measure.is_path() && measure.op != Op::Character && !domain.format(measure.place).is_number();
    Node* target = measure.is_path() ? node(measure) : nullptr;
    if (target != nullptr && (is_text || !value.text.empty())) {
        *target = node_from(domain.format(measure.place), value.text);
    } else if (slot_of(measure) || measure.op == Op::Character) {
        move_into(measure, {value.number, value.number});
    }
}

bool Workpiece::erase_item(const Formula& list, std::size_t at) {
    std::vector<Node>& items = node(list)->items;
    if (items.size() <= domain.by_rules(size_slot(list.place)).low) return false;
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(at));
    return true;
}

Atom Workpiece::another(const Formula& measure, std::size_t nth) {
    if (measure.op == Op::Character) {
        const std::string choices = text_of(domain.alphabet(measure.place));
        return {code_of(is_gentle ? choices[nth % choices.size()] : random.among(choices)), ""};
    }
    const std::optional<Slot> slot = slot_of(measure);
    if (!slot) return {};
    if (measure.is_path() && !domain.format(measure.place).is_number()) {
        Node fresh;
        Drafter(domain, random,
                {.level = static_cast<int>(random.below(is_gentle ? 2 * nth + 1 : Ambition::full) %
                                           Ambition::full)})
            .redraw(domain.format(measure.place), fresh);
        return {0, fresh.text};
    }
    const Span span = domain[*slot];
    const Wide plainest = span.clamp(0) + static_cast<Wide>(nth) * domain.unit(*slot);
    return {domain.number_of(*slot, is_gentle ? span.low + (plainest - span.low) % (span.width() + 1)
                                              : random.within(span)),
            ""};
}

void Workpiece::set_variety(const Formula& variety, const Range& range) {
    const Indexes outer = evaluator.indexes;
    std::vector<Member> members;
    const std::vector<Row> rows = evaluator.figure(variety, &members).rows;
    std::set<Row> seen;
    std::size_t lack =
        static_cast<std::size_t>(std::max<Wide>(0, ceiling_of(range.low - *evaluator.number(variety))));
    for (std::size_t at = 0; at < rows.size(); ++at) {
        evaluator.indexes = members[at].indexes;
        if (seen.contains(rows[at]) && lack > 0)
            assign(*members[at].value, another(*members[at].value, --lack + at));
        if (!(range.high < seen.size() + 1)) seen.insert(rows[at]);
        if (seen.contains(rows[at]) || at == 0) continue;
        const Member& earlier = members[random.below(at)];
        evaluator.indexes = earlier.indexes;
        const Atom value = *evaluator.atom(*earlier.value);
        evaluator.indexes = members[at].indexes;
        assign(*members[at].value, value);
    }
    evaluator.indexes = outer;
}

bool Workpiece::unpad(const Formula& text) {
    const std::string written = evaluator.node(text)->text;
    bool worked = true;
    for (std::size_t at = 0; at + 1 < written.size(); ++at) {
        const auto is_digit = [&](std::size_t place) {
            return place < written.size() && characters_from('0', '9')[code_of(written[place])];
        };
        if (written[at] == '0' && !is_digit(at - 1) && is_digit(at + 1))
            worked &= choose_character(character_of(text, constant(at)), characters_from('1', '9'));
    }
    return worked;
}

}  // namespace tckit::inputs
