#include "hunt/inputs/draft.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "hunt/inputs/worst.h"
#include "hunt/rules/edge_list.h"
#include "problem/kinds.h"

namespace tckit::inputs {
namespace {

using Kind = Format::Kind;

constexpr Wide least_plain_rows = 1000;  // fewer cost little as nodes, which mending may need anyway

bool must_have(const Shape& shape, const RuleBook& book, Place place) {
    return any_item(book.rules, [&](const Rule& rule) {
        const Formula& claim = rule.claim;
        return claim.shape == &shape && claim[0].op == Op::Over && claim[0][1].is_path() &&
               claim[0][1].place == place;
    });
}

// Only a whole string is padded: in a format, zeros would be a guess.
bool may_be_padded(const Domain& domain, Place place) {
    const auto forbids = [&](const Rule& rule) {
        return mentions(rule.claim,
                        [&](const Formula& part) { return part.op == Op::Padded && part[0].place == place; });
    };
    return !domain.is_field(place) && !any_item(domain.book().rules, forbids);
}

// Of a long table of integers whose rows are all as wide; and otherwise none.
std::vector<const Format*> columns_of(const Format& table, const Domain& domain) {
    if (!table.type.is_integer() || table.type.depth != 2 ||
        domain[size_slot(table.place)].low < least_plain_rows)
        return {};
    const Format& row = table.parts[0];
    if (row.has_fields()) return mapped(row.parts, [](const Format& column) { return &column; });
    return std::vector(domain[size_slot(row.place)] == Span{2, 2} ? 2 : 0, row.parts.data());
}

}  // namespace

Input Drafter::whole_input() {
    const Formats& formats = domain_.book().formats;
    Input input(formats.size());
    for (std::size_t at = 0; at < formats.size(); ++at) redraw(formats[at], input[at]);
    return input;
}

std::optional<Arguments> Drafter::plain_arguments() {
    const RuleBook& book = domain_.book();
    const auto is_plain = [&](const Format& format) {
        if (format.type.is_nested()) return !columns_of(format, domain_).empty();
        return format.type.is_integer() && !format.has_fields();
    };
    if (!every_item(book.formats, is_plain) || book.signature.kind->mend != nullptr) return std::nullopt;
    return mapped(book.formats, [&](const Format& format) {
        const bool is_array = format.has_items();
        const Span sizes = domain_.within_budget(size_slot(format.place), 1);
        const auto count =
            static_cast<std::size_t>(is_array ? draw_sizes(random_, sizes, 1, ambition_)[0] : 1);
        if (format.type.is_nested()) return plain_table(format, count);
        Value value(format.type);
        Integers& numbers = value.integers();
        numbers.reserve(count);
        for (const Wide number : numbers_for(is_array ? format.parts[0] : format, count))
            numbers.push_back(static_cast<std::int64_t>(number));
        return value;
    });
}

Value Drafter::plain_table(const Format& format, std::size_t count) {
    const std::vector<const Format*> columns = columns_of(format, domain_);
    const auto is_its_tree = [&](const Rule& rule) { return edge_list_in(rule.claim) == format.place; };
    const auto least = [&](std::size_t column) { return domain_[value_slot(columns[column]->place)].low; };
    std::vector<Point> edges;
    if (any_item(domain_.book().rules, is_its_tree))
        lay_tree(edges, {std::min(least(0), least(1)), std::min(least(0), least(1)) + count}, random_);
    Value table(format.type);
    std::vector<Value>& rows = table.values();
    rows.reserve(count);
    for (std::size_t at = 0; at < count; ++at) rows.emplace_back(format.type.item());
    const auto add = [&](std::size_t row, Wide number) {
        rows[row].integers().push_back(static_cast<std::int64_t>(number));
    };
    for (std::size_t at = 0; at < edges.size(); ++at) add(at, edges[at].first), add(at, edges[at].second);
    for (std::size_t column = edges.empty() ? 0 : 2; column < columns.size(); ++column) {
        const std::vector<Wide> numbers = numbers_for(*columns[column], count);
        for (std::size_t at = 0; at < count; ++at) add(at, numbers[at]);
    }
    return table;
}

void Drafter::redraw(const Format& format, Node& node) {
    node = {};
    fill(format, {&node});
}

// All the nodes of a place at once, so that they can share a style.
void Drafter::fill(const Format& format, const std::vector<Node*>& nodes) {
    if (nodes.empty()) return;
    if (format.is_concatenated()) return fill_concatenation(format, *nodes[0]);
    const Span lengths = domain_.within_budget(length_slot(format.place), nodes.size());
    if (format.is_number()) fill_numbers(format, nodes);
    if (format.has_items()) fill_lists(format, nodes);
    if (format.kind == Kind::Text) {
        std::vector<std::string> texts = paint(random_, domain_.alphabet(format.place),
                                               draw_sizes(random_, lengths, nodes.size(), ambition_));
        for (std::size_t at = 0; at < nodes.size(); ++at) nodes[at]->text = std::move(texts[at]);
        return;
    }
    if (format.is_choice()) fill_choices(format, nodes);
    for (std::size_t at = 0; format.has_fields() && at < format.parts.size(); ++at) {
        std::vector<Node*> fields;
        fields.reserve(nodes.size());
        for (Node* node : nodes) {
            node->fields.resize(format.parts.size());
            fields.push_back(&node->fields[at]);
        }
        fill(format.parts[at], fields);
    }
    if (!format.is_string()) return;
    for (Node* node : nodes) {
        if (format.kind == Kind::Literal) node->text = format.text;
        rewrite(format, *node);
        fit(format, *node, lengths);
    }
}

// In the units of the place.
std::vector<Wide> Drafter::numbers_for(const Format& format, std::size_t count) {
    const Slot slot = value_slot(format.place);
    const Span span = domain_[slot];
    const auto must_be = [&](const Shape& shape) { return must_have(shape, domain_.book(), format.place); };
    std::vector<Wide> values =
        draw_items(random_, {span, domain_.unit(slot), count, must_be(distinct)}, ambition_);
    if (must_be(ascending)) sort_items(values);  // which is quicker than mending
    for (Wide& value : values) value = span.clamp(value);
    return values;
}

void Drafter::fill_numbers(const Format& format, const std::vector<Node*>& nodes) {
    const std::vector<Wide> values = numbers_for(format, nodes.size());
    const Slot slot = value_slot(format.place);
    for (std::size_t at = 0; at < nodes.size(); ++at)
        set_number(format, *nodes[at],
                   format.kind == Kind::Real ? domain_.number_of(slot, values[at]) : values[at]);
}

void Drafter::fill_lists(const Format& format, const std::vector<Node*>& nodes) {
    const std::vector<Wide> sizes = draw_sizes(
        random_, domain_.within_budget(size_slot(format.place), nodes.size()), nodes.size(), ambition_);
    std::vector<Node*> items;
    items.reserve(static_cast<std::size_t>(std::accumulate(sizes.begin(), sizes.end(), Wide{0})));
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        nodes[at]->items.resize(static_cast<std::size_t>(sizes[at]));
        for (Node& item : nodes[at]->items) items.push_back(&item);
    }
    fill(format.parts[0], items);
    for (std::size_t at = 0; has_depths(format.type) && at < nodes.size(); ++at)
        draw_depths(random_, nodes[at]->items);
}

// Some inputs lean to one of the forms. Calls may also come in spells: all that add, and then all that ask.
// The worst is a spell of one method that fills a structure, and then every method in turn.
void Drafter::fill_choices(const Format& format, const std::vector<Node*>& nodes) {
    std::size_t favourite = random_.below(2 * format.parts.size());
    const std::size_t spells = format.kind == Kind::Variant && random_.one_in(2) ? 2 + random_.below(3) : 1;
    std::vector<std::vector<Node*>> chosen(format.parts.size());
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        if (spells > 1 && at % (nodes.size() / spells + 1) == 0)
            favourite = at == 0 ? 0 : random_.below(chosen.size());
        std::size_t part = favourite < chosen.size() && !random_.one_in(4 * spells * spells)
                               ? favourite
                               : random_.below(chosen.size());
        if (ambition_.worst)
            part = (2 * at < nodes.size() ? *ambition_.worst / turns_a_round : at) % chosen.size();
        chosen[part].push_back(&choose(format, *nodes[at], part));
    }
    for (std::size_t part = 0; part < chosen.size(); ++part) fill(format.parts[part], chosen[part]);
    if (format.kind == Kind::Variant && !ambition_.worst) borrow(format, nodes);
}

// A key that is asked for was seldom put in by chance. So arguments often repeat earlier ones, of the same
// name if there are any. A text may also be the start of one.
void Drafter::borrow(const Format& call, const std::vector<Node*>& calls) {
    std::map<std::string, std::vector<const Node*>> by_name;
    std::map<Kind, std::vector<const Node*>> by_kind;
    const std::size_t odds = 1 + random_.below(4);
    for (Node* node : calls) {
        for (std::size_t method = 0; method < call.parts.size(); ++method) {
            for (std::size_t at = 0; at < node->fields[method].fields.size(); ++at) {
                const Format& format = call.parts[method].parts[at];
                Node& argument = node->fields[method].fields[at];
                std::vector<const Node*>&namesakes = by_name[format.name + name_of(format.type)],
                                  &kin = by_kind[format.kind];
                const std::vector<const Node*>& lenders =
                    namesakes.empty() || random_.one_in(8) ? kin : namesakes;
                // The first method is mostly the one that adds, which new values suit.
                if (!lenders.empty() && (method == 0 ? random_.one_in(8) : !random_.one_in(odds))) {
                    const Node& lender = *random_.among(lenders);
                    const Wide length =
                        random_.one_in(2) ? lender.text.size() : 1 + random_.below(lender.text.size());
                    if (format.kind == Kind::Integer &&
                        domain_[value_slot(format.place)].contains(lender.number.integer()))
                        argument.number = lender.number;
                    if (format.kind == Kind::Text && !lender.text.empty() &&
                        domain_[length_slot(format.place)].contains(length) &&
                        (characters_in(lender.text) & ~domain_.alphabet(format.place)).none())
                        argument.text = lender.text.substr(0, static_cast<std::size_t>(length));
                }
                namesakes.push_back(&argument);
                kin.push_back(&argument);
            }
        }
    }
}

void Drafter::fill_concatenation(const Format& format, Node& array) {
    const Span counts = domain_[size_slot(format.place)],
               lengths = domain_[length_slot(format.parts[0].place)];
    array.items.resize(static_cast<std::size_t>(draw_size(random_, counts, ambition_)));
    Node& whole = array.fields.emplace_back();
    fill(format.parts[1], {&whole});
    const Span totals = {counts.low * lengths.low, counts.high * lengths.high};
    if (const Wide length = whole.text.size(); !totals.contains(length))
        set_length(format.parts[1], whole, totals.clamp(length));
    rewrite(format, array);
}

// In the largest inputs, a string with a stated length has all of it.
void Drafter::fit(const Format& format, Node& text, Span lengths) {
    const bool is_stated = domain_.by_rules(length_slot(format.place)).high == lengths.high;
    const bool is_wanted = ambition_.is_largest && ambition_.retreat == 0 && is_stated &&
                           (format.kind != Kind::Numeral || ambition_.all_at_top || random_.one_in(2));
    const Wide length = is_wanted ? lengths.high : lengths.clamp(text.text.size());
    if (length != text.text.size()) set_length(format, text, length);
}

void Drafter::set_size(const Format& format, Node& list, Wide size) {
    const std::size_t before = list.items.size();
    list.items.resize(static_cast<std::size_t>(domain_[size_slot(format.place)].clamp(size)));
    std::vector<Node*> added;
    for (std::size_t at = before; at < list.items.size(); ++at) added.push_back(&list.items[at]);
    fill(format.parts[0], added);
    rewrite(format, list);
}

void Drafter::set_length(const Format& format, Node& text, Wide length) {
    length = domain_[length_slot(format.place)].clamp(length);
    const Wide lack = length - static_cast<Wide>(text.text.size());
    if (lack == 0 || format.kind == Kind::Literal || !text.fits) return;
    if (format.kind == Kind::Numeral) return set_digits(format, text, length);
    if (format.kind != Kind::Text) return share_out(format, text, length);
    if (lack > 0) text.text += paint(random_, domain_.alphabet(format.place), {lack})[0];
    text.text.resize(static_cast<std::size_t>(length));
}

void Drafter::set_digits(const Format& format, Node& numeral, Wide length) {
    const Span values = domain_[value_slot(format.place)];
    length = std::max<Wide>(length, 1);
    if (values.high == unbounded && floor_of(power(10, length)) > unbounded) {
        numeral = node_from(format, digits_of(random_.within({1, 9})) +
                                        paint(random_, characters_from('0', '9'), {length - 1})[0]);
        return;
    }
    const Span wanted = {length == 1 ? 0 : floor_of(power(10, length - 1)), floor_of(power(10, length)) - 1};
    const Span shared = values.shared_with(wanted);
    if (shared.is_empty() && wanted.low > values.high && may_be_padded(domain_, format.place)) {
        numeral.text = digits_of(numeral.number.integer(), static_cast<std::size_t>(length));
    } else if (!shared.is_empty() || wanted.high < values.low) {
        set_number(format, numeral, shared.is_empty() ? values.low : random_.within(shared));
    } else if (digits_of(values.high).size() > numeral.text.size()) {
        set_digits(format, numeral, digits_of(values.high).size());
    }
}

// A list first loses or gains whole items. What is left over goes to the parts, in any order.
void Drafter::share_out(const Format& format, Node& text, Wide length) {
    Wide lack = length - static_cast<Wide>(text.text.size());
    const Span sizes = domain_[size_slot(format.place)];
    const auto room_of = [&](const Node& item) {
        return static_cast<Wide>(item.text.size()) + (text.items.size() > 1 ? format.text.size() : 0);
    };
    while (format.kind == Kind::List && lack > 1 && text.items.size() < sizes.high) {
        redraw(format.parts[0], text.items.emplace_back());
        lack -= room_of(text.items.back());
    }
    while (format.kind == Kind::List && lack < 0 &&
           text.items.size() > std::max<Wide>(sizes.low, length > 0 ? 1 : 0)) {
        lack += room_of(text.items.back());
        text.items.pop_back();
    }
    std::vector<Node>& parts = format.kind == Kind::List ? text.items : text.fields;
    std::vector<std::size_t> order;
    for (std::size_t at = 0; at < parts.size(); ++at) order.push_back(at);
    random_.shuffle(order);
    for (const Wide share : {2, 1}) {
        for (const std::size_t at : order) {
            const Wide before = parts[at].text.size();
            set_length(format.parts[format.kind == Kind::List ? 0 : at], parts[at], before + lack / share);
            lack += before - static_cast<Wide>(parts[at].text.size());
        }
    }
    rewrite(format, text);
}

}  // namespace tckit::inputs
