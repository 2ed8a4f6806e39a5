#include "hunt/inputs/workpiece.h"

#include <algorithm>
#include <set>

namespace tckit::inputs {
namespace {

constexpr Wide steps_an_item = 20;  // that is made

// In a list of parents, an edge's place is that of its child. So the tree is hung from the vertex that has no
// place, by plucking its leaves: each vertex keeps the sum of its neighbours, of which a leaf has one.
void hang_from_root(Figure& tree, const std::vector<Row>& places, std::size_t child) {
    const auto count = static_cast<std::size_t>(Span{0, most_cells}.clamp(tree.labels.width() + 1));
    const auto vertex = [&](const Atom& atom) {
        return static_cast<std::size_t>(floor_of(atom.number) - tree.labels.low);
    };
    std::vector<std::size_t> degrees(count, 2 * count), neighbours(count);
    for (const Row& row : places)
        if (vertex(row[child]) < count) degrees[vertex(row[child])] = 0;
    for (const Row& edge : tree.rows) {
        const std::size_t a = vertex(edge[0]), b = vertex(edge[1]);
        if (a < count && b < count) ++degrees[a], ++degrees[b], neighbours[a] += b, neighbours[b] += a;
    }
    for (std::size_t first = 0; first < count; ++first) {
        for (std::size_t leaf = first; degrees[leaf] == 1; leaf = neighbours[leaf])
            degrees[leaf] = 0, --degrees[neighbours[leaf]], neighbours[neighbours[leaf]] -= leaf;
    }
    tree.rows = places;
    for (Row& row : tree.rows)
        if (vertex(row[child]) < count)
            row[1 - child].number = tree.labels.clamp(tree.labels.low + neighbours[vertex(row[child])]);
}

}  // namespace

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
    const Wide nearest = span.is_empty() ? now : span.clamp(now), stride = span.width() >> cooling;
    const Wide units = span.is_empty() ? domain[slot].clamp(wanted.clamp(now))
                       : is_gentle || !measure.is_path()
                           ? nearest
                           : random.within(span.shared_with({nearest - stride, nearest + stride}));
    Node& target = *node(measure.is_path() ? measure : measure[0]);
    if (measure.op == Op::Size && units > now)
        evaluator.steps_left -= static_cast<std::int64_t>((units - now) * steps_an_item);
    if (measure.op == Op::Length && units > now)
        evaluator.steps_left -= static_cast<std::int64_t>(units - now);
    if (evaluator.steps_left <= 0) return false;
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

bool Workpiece::set_free_integer(const Formula& measure, const Number& number) {
    if (measure.op >= Op::Character || !number.is_exact()) return false;
    const Format& format = domain.format(measure.place);
    const bool is_free =
        format.kind == Format::Kind::Integer && domain[value_slot(measure.place)].contains(number.integer());
    Node* target = is_free ? node(measure) : nullptr;
    if (target != nullptr) set_number(format, *target, number);
    return target != nullptr;
}

void Workpiece::assign(const Formula& measure, const Atom& value) {
    const bool is_text = measure.is_path() && measure.op != Op::Character &&
                         domain.format(measure.place).is_string() &&
                         !domain.format(measure.place).is_number();
    Node* target = measure.is_path() ? node(measure) : nullptr;
    if (measure.op == Op::Depth) {
        node(measure[0])->depth = static_cast<std::uint32_t>(value.number.integer());
    } else if (measure.op == Op::Method) {
        const auto which = static_cast<std::size_t>(value.number.integer());
        set_call(field_of(measure[0], domain.format(measure[0].place), which), true);
    } else if (target != nullptr && (is_text || !value.text.empty())) {
        *target = node_from(domain.format(measure.place), value.text);
    } else if (!set_free_integer(measure, value.number) &&
               (slot_of(measure) || measure.op == Op::Character)) {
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

Figure Workpiece::reshape(const Formula& claim, void (*change)(Figure&, Supplies&)) {
    std::vector<Member> members;
    Figure figure = evaluator.figure(claim, &members);
    if (members.empty() && !figure.is_matrix) return figure;
    const std::span<const Formula> columns =
        members.empty() ? std::span<const Formula>() : values_in(*members[0].value);
    std::size_t draws = 0;
    Supplies supplies{random, {}, [&](std::size_t column) { return another(columns[column], draws++); }};
    for (const Formula& column : columns) supplies.spans.push_back(domain[value_slot(column.place)]);
    const auto counter =
        std::find_if(columns.begin(), columns.end(), [](const Formula& one) { return one.op == Op::Index; });
    const bool has_parents = claim.shape == &tree && !figure.is_matrix && counter != columns.end();
    const std::vector<Row> places = has_parents ? figure.rows : std::vector<Row>();
    change(figure, supplies);
    if (has_parents) hang_from_root(figure, places, counter == columns.begin() ? 0 : 1);
    evaluator.steps_left -= static_cast<std::int64_t>(draws + 10 * members.size());
    for (std::size_t at = 0; !figure.is_matrix && at < std::min(members.size(), figure.rows.size()); ++at) {
        evaluator.indexes = members[at].indexes;
        const std::span<const Formula> values = values_in(*members[at].value);
        for (std::size_t column = 0; column < values.size(); ++column) {
            const Atom& cell = figure.rows[at][column];
            if (!set_free_integer(values[column], cell.number) && evaluator.atom(values[column]) != cell)
                assign(values[column], cell);
        }
    }
    return figure;
}

bool Workpiece::set_call(const Formula& method, bool is_called) {
    const Format& format = domain.format(method[0].place);
    const std::size_t count = format.parts.size();
    if (node(method[0]) == nullptr || (node(method) != nullptr) == is_called) return true;
    const std::size_t which = is_called ? method.which : (method.which + 1 + random.below(count - 1)) % count;
    drafter_.redraw(format.parts[which], choose(format, *node(method[0]), which));
    return is_called || count > 1;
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
