#include "hunt/inputs/reach.h"

#include "base/strings.h"

namespace tckit::inputs {

std::optional<Slot> slot_of(const Formula& measure) {
    if (measure.op == Op::Size) return size_slot(measure[0].place);
    if (measure.op == Op::Length) return length_slot(measure[0].place);
    return measure.is_path() && measure.op != Op::Character ? std::optional(value_slot(measure.place))
                                                            : std::nullopt;
}

const Format& outermost(const Formats& formats, Place place) {
    const Format* format = formats.data();
    while (!format->holds(place)) ++format;
    return *format;
}

Wide units_of(const Format& format, const Number& number) {
    const bool is_real = format.kind == Format::Kind::Real;
    return Span{-unbounded, unbounded}.clamp(
        floor_of(is_real ? number * parts_of_one + Number::real(0.5) : number));
}

Reach::Reach(const Formats& formats) : formats_(&formats), characters_(formats_by_place(formats).size()) {
    spans_.resize(characters_.size() * slots_a_place, {unbounded, -unbounded});
}

void Reach::widen(const Input& input) {
    for (std::size_t at = 0; at < input.size(); ++at) take_in((*formats_)[at], input[at]);
}

void Reach::take_in(const Format& format, const Node& node) {
    const auto cover = [&](Slot slot, Wide measure) {
        spans_[slot] = {std::min(spans_[slot].low, measure), std::max(spans_[slot].high, measure)};
    };
    if (!node.fits) return;
    if (format.is_number()) cover(value_slot(format.place), units_of(format, node.number));
    if (format.has_items()) cover(size_slot(format.place), node.items.size());
    if (format.is_string()) cover(length_slot(format.place), node.text.size());
    if (format.kind == Format::Kind::Text) characters_[format.place] |= characters_in(node.text);
    for (const Node& item : node.items) take_in(format.parts[0], item);
    for (std::size_t at = 0; at < node.fields.size(); ++at)
        take_in(format.parts[format.is_concatenated() ? 1 : at], node.fields[at]);
}

std::vector<std::string> Reach::shortfalls(const Reach& goal) const {
    std::vector<std::string> phrases;
    for (const Format& param : *formats_) {
        for (const Format* part = &param; part != nullptr;
             part = part->kind == Format::Kind::Array ? part->parts.data() : nullptr) {
            const auto note = [&](Slot slot, std::string_view noun) {
                const Wide most = std::max<Wide>(spans_[slot].high, 0);
                if (most < goal[slot].high)
                    phrases.push_back(param.name + " with over " +
                                      counted(static_cast<std::size_t>(most), noun) +
                                      (part == &param ? "" : " in an element"));
            };
            if (part->kind == Format::Kind::Array) note(size_slot(part->place), "element");
            note(length_slot(part->place), "character");
            const Span had = spans_[value_slot(part->place)], wanted = goal[value_slot(part->place)];
            if (part->kind == Format::Kind::Integer && !had.is_empty() && wanted.high > 0 &&
                had.high <= wanted.high / 2)
                phrases.push_back(param.name + (part == &param ? " over " : " with an element over ") +
                                  digits_of(had.high));
        }
    }
    return phrases;
}

std::size_t bulk_of(const Arguments& args) {
    std::size_t bulk = 0;
    for (const Value& value : args) {
        bulk += value.type().is_nested() ? 4 * value.size() + bulk_of(value.values()) : value.size();
        if (value.type().is_nested() || !value.type().is_text()) continue;
        for (const std::string& text : value.strings()) bulk += text.size();
    }
    return bulk;
}

}  // namespace tckit::inputs
