#include "hunt/rules/format.h"

#include <algorithm>

#include "base/scan.h"

namespace tckit::rules {
namespace {

using Kind = Format::Kind;

// Takes a text apart. Where a field could end in several places it tries each, within a budget.
class Matcher {
public:
    // If strict, every field must keep its alphabet and lengths.
    explicit Matcher(bool is_strict) : is_strict_(is_strict) {}

    bool match(const Format& format, std::string_view text, Node& node) {
        node = {.text = std::string(text)};
        switch (format.kind) {
            case Kind::Literal: return text == format.text;
            case Kind::Numeral: return match_numeral(node);
            case Kind::List: return match_list(format, text, node);
            case Kind::Choice: return match_choice(format, text, node);
            case Kind::Sequence:
                node.fields.resize(format.parts.size());
                tries_left_ = most_tries;
                return match_from(0, format, text, node);
            default:
                return !is_strict_ || (has_alphabet(format, text) && format.lengths.contains(text.size()));
        }
    }

private:
    static constexpr int most_tries = 500;

    static bool match_numeral(Node& node) {
        const std::optional<Number> number = Number::from_digits(node.text);
        node.number = number.value_or(0);
        return node.is_number = number && !(*number == 0 && node.text[0] == '-');
    }

    static bool has_alphabet(const Format& format, std::string_view text) {
        return every_item(text, [&](char character) { return format.alphabet[code_of(character)]; });
    }

    bool match_part(const Format& format, std::string_view text, Node& node) const {
        return Matcher(is_strict_).match(format, text, node);
    }

    bool match_list(const Format& format, std::string_view text, Node& node) const {
        for (bool more = !text.empty(); more; more = scan::take_prefix(text, format.text)) {
            const std::string_view item =
                scan::take_front(text, std::min(text.find(format.text), text.size()));
            if (item.empty() ? !format.is_loose
                             : !match_part(format.parts[0], item, node.items.emplace_back()))
                return false;
        }
        return true;
    }

    bool match_choice(const Format& format, std::string_view text, Node& node) const {
        for (std::size_t at = 0; at < format.parts.size(); ++at) {
            if (Node chosen; match_part(format.parts[at], text, chosen)) {
                choose(format, node, at) = std::move(chosen);
                return true;
            }
        }
        return false;
    }

    // A separator inside a field is part of it only if the field's alphabet has it.
    static bool may_end(const Format& field, std::string_view text, const Format& next) {
        if (next.kind == Kind::Literal && !contains_literal(text, next)) return true;
        return has_alphabet(field, text) &&
               (next.kind == Kind::Literal || field.lengths.contains(text.size()));
    }

    static bool contains_literal(std::string_view text, const Format& literal) {
        return text.find(literal.text) != std::string_view::npos;
    }

    bool match_from(std::size_t at, const Format& format, std::string_view text, Node& node) {
        const Format& part = format.parts[at];
        if (at + 1 == format.parts.size()) return match_part(part, text, node.fields[at]);
        const Format& next = format.parts[at + 1];
        for (std::size_t end = part.kind == Kind::Literal ? part.text.size() : 1; tries_left_-- > 0; ++end) {
            if (next.kind == Kind::Literal) end = text.find(next.text, end);
            if (end > text.size()) break;
            const std::string_view head = text.substr(0, end);
            if ((part.kind == Kind::Literal || may_end(part, head, next)) &&
                match_part(part, head, node.fields[at]) && match_from(at + 1, format, text.substr(end), node))
                return true;
            if (part.kind == Kind::Literal) break;
        }
        return false;
    }

    bool is_strict_;
    int tries_left_ = 0;
};

// Keeps the number of elements if it can. The first ones are as long as they may be.
void cut_up(const std::string& whole, Span lengths, std::vector<Node>& elements) {
    Wide left = whole.size();
    const Wide fewest = (left + lengths.high - 1) / std::max<Wide>(lengths.high, 1);
    Wide count = elements.size();
    if (lengths.low > 0) count = std::min(count, left / lengths.low);
    count = std::max(count, fewest);
    elements.resize(static_cast<std::size_t>(count));
    for (Node& element : elements) {
        const Wide length = Span{0, lengths.high}.clamp(left - --count * lengths.low);
        element.text =
            whole.substr(whole.size() - static_cast<std::size_t>(left), static_cast<std::size_t>(length));
        left -= length;
    }
}

bool has_written_parts(const Format& format) {
    if (format.is_string()) return !format.parts.empty();
    return format.is_concatenated() || any_item(format.parts, has_written_parts);
}

void list_formats(const Format& format, std::vector<const Format*>& found) {
    found.resize(std::max(found.size(), format.place + 1));
    found[format.place] = &format;
    for (const Format& part : format.parts) list_formats(part, found);
}

void list_nodes(const Format& format, Node& node, Place place, std::vector<Node*>& found) {
    if (node.is_absent || !format.holds(place)) return;
    if (format.place == place) return found.push_back(&node);
    const bool has_them = format.has_items() && format.parts[0].place == place;
    for (Node& item : node.items)
        has_them ? found.push_back(&item) : list_nodes(format.parts[0], item, place, found);
    for (std::size_t at = 0; at < node.fields.size(); ++at)
        list_nodes(format.parts[format.kind == Kind::Array ? 1 : at], node.fields[at], place, found);
}

}  // namespace

bool Format::holds(Place other) const {
    return place == other || any_item(parts, [&](const Format& part) { return part.holds(other); });
}

void give_places(Format& format, Place& next) {
    format.place = next++;
    for (Format& part : format.parts) give_places(part, next);
}

std::vector<const Format*> formats_by_place(const Formats& formats) {
    std::vector<const Format*> found;
    for (const Format& format : formats) list_formats(format, found);
    return found;
}

std::vector<Node*> nodes_at(const Formats& formats, Input& input, Place place) {
    std::vector<Node*> found;
    for (std::size_t at = 0; at < formats.size(); ++at) list_nodes(formats[at], input[at], place, found);
    return found;
}

Node node_from(const Format& format, std::string text) {
    Node node;
    if (format.kind != Kind::Text &&
        (Matcher(true).match(format, text, node) || Matcher(false).match(format, text, node)))
        return node;
    return {.text = std::move(text), .fits = format.kind == Kind::Text};
}

Node& choose(const Format& format, Node& node, std::size_t part) {
    node.fields.assign(format.parts.size(), {.fits = false, .is_absent = true});
    return node.fields[part] = {};
}

void rewrite(const Format& format, Node& node) {
    if (!node.fits || !has_written_parts(format)) return;
    if (format.is_concatenated()) {
        rewrite(format.parts[1], node.fields[0]);
        return cut_up(node.fields[0].text, format.parts[0].lengths, node.items);
    }
    node.text.clear();
    for (Node& item : node.items) {
        rewrite(format.parts[0], item);
        if (format.kind == Kind::List)
            node.text += (&item == node.items.data() ? "" : format.text) + item.text;
    }
    for (std::size_t at = 0; at < node.fields.size(); ++at) {
        rewrite(format.parts[at], node.fields[at]);
        if (format.is_string()) node.text += node.fields[at].text;
    }
}

}  // namespace tckit::rules
