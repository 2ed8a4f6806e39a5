#include "hunt/rules/reach.h"

#include "problem/nodes.h"

#include <algorithm>

#include "base/strings.h"

namespace tckit::rules {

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

Reach::Reach(const Formats& formats)
    : formats_(&formats),
      places_(formats_by_place(formats)),
      spans_(places_.size() * slots_a_place, {unbounded, -unbounded}),
      characters_(places_.size()) {}

inline void Reach::cover(Slot slot, Wide measure) {
    Span& span = spans_[slot];
    if (measure < span.low) span.low = measure;
    if (measure > span.high) span.high = measure;
}

void Reach::widen(const Input& input) {
    for (std::size_t at = 0; at < input.size(); ++at) take_in((*formats_)[at], input[at]);
}

void Reach::widen(const Arguments& args) {
    const auto take_each = [&](const Formats& formats, const std::vector<Value>& values) {
        for (std::size_t at = 0; at < values.size(); ++at) take_in(formats[at], values[at]);
    };
    if (formats_->empty() || !formats_->back().is_calls()) return take_each(*formats_, args);
    const Formats& methods = formats_->back().parts[0].parts;
    take_each(*formats_, args[1].values().at(0).values());
    cover(size_slot(formats_->back().place), args[1].size() - 1);
    for (std::size_t at = 1; at < args[1].size(); ++at)
        take_each(methods.at(position_of(methods, args[0].strings()[at])).parts,
                  args[1].values()[at].values());
}

void Reach::take_in(const Format& format, const Value& value) {
    const Type type = value.type();
    const bool is_array = format.kind == Format::Kind::Array;
    if (type.is_nested() && is_array) {
        cover(size_slot(format.place), value.size());
        for (const Value& item : value.values()) take_in(format.parts[0], item);
    } else if (is_array && format.parts[0].kind == Format::Kind::Integer && !has_brackets(type)) {
        std::int64_t least = INT64_MAX, most = INT64_MIN, count = 0;
        const bool has_gaps = type.is_linked();
        for (const std::int64_t number : value.integers()) {
            if (has_gaps && number == no_node) continue;
            least = std::min(least, number), most = std::max(most, number), ++count;
        }
        cover(size_slot(format.place), count);
        if (count > 0)
            cover(value_slot(format.parts[0].place), least), cover(value_slot(format.parts[0].place), most);
    } else if (type.is_integer() && format.has_fields() && format.parts.size() == value.size()) {
        for (std::size_t at = 0; at < value.size(); ++at)
            cover(value_slot(format.parts[at].place), value.integers()[at]);
    } else {
        take_in(format, node_of_value(format, value));
    }
}

void Reach::take_in(const Format& format, const Node& node) {
    const auto take_part = [&](const Format& part, const Node& inner) {
        const bool is_plain = part.kind == Format::Kind::Integer && inner.number.is_exact();
        is_plain ? cover(value_slot(part.place), inner.number.integer()) : take_in(part, inner);
    };
    if (!node.fits || (format.kind == Format::Kind::Integer && !node.number.is_exact()))
        all_fit_ &= node.is_absent;
    if (!node.fits) return;
    if (format.is_number()) cover(value_slot(format.place), units_of(format, node.number));
    if (format.has_items()) cover(size_slot(format.place), node.items.size());
    if (format.is_string()) cover(length_slot(format.place), node.text.size());
    if (format.kind == Format::Kind::Text) characters_[format.place] |= characters_in(node.text);
    for (const Node& item : node.items) take_part(format.parts[0], item);
    for (std::size_t at = 0; at < node.fields.size(); ++at)
        take_part(format.parts[format.is_concatenated() ? 1 : at], node.fields[at]);
}

// Only of integers, which are measured exactly.
std::optional<Span> Reach::span_of(const Formula& value) const {
    if (value.op == Op::Constant && value.constant.is_exact())
        return Span{value.constant.integer(), value.constant.integer()};
    if (value.op == Op::Add || value.op == Op::Subtract) {
        const std::optional<Span> a = span_of(value[0]), b = span_of(value[1]);
        if (!a || !b) return std::nullopt;
        return value.op == Op::Add ? Span{a->low + b->low, a->high + b->high}
                                   : Span{a->low - b->high, a->high - b->low};
    }
    const std::optional<Slot> slot = slot_of(value);
    if (!slot || !(value.is_path() || value[0].is_path())) return std::nullopt;
    const Format& format = *places_[place_of(*slot)];
    const bool is_measured = value.op == Op::Size     ? format.has_items()
                             : value.op == Op::Length ? format.is_string()
                                                      : format.kind == Format::Kind::Integer;
    return is_measured ? std::optional(spans_[*slot]) : std::nullopt;
}

bool Reach::is_below(const Formula& small, const Formula& large, Wide gap) const {
    const std::optional<Span> a = span_of(small), b = span_of(large);
    return a && b && a->high + gap <= b->low;
}

bool Reach::settles(const Formula& claim) const {
    if (!all_fit_) return false;
    switch (claim.op) {
        case Op::Constant: return claim.constant != 0;
        case Op::All: return settles(claim[1]);
        case Op::And: return every_item(claim.operands, [&](const Formula& one) { return settles(one); });
        case Op::Fits: return claim[0].op == Op::Item;
        case Op::Less: return is_below(claim[0], claim[1], 1);
        case Op::AtMost: return is_below(claim[0], claim[1], 0);
        case Op::Equal: return is_below(claim[0], claim[1], 0) && is_below(claim[1], claim[0], 0);
        case Op::Between: return is_below(claim[1], claim[0], 0) && is_below(claim[0], claim[2], 0);
        case Op::Among:
            return claim[0].op == Op::Character && places_[claim[0].place]->kind == Format::Kind::Text &&
                   (characters_[claim[0].place] & ~claim.set).none();
        default: return false;
    }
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

}  // namespace tckit::rules
