// What might be a habit. Each is a formula like any rule, with the words that would hint at it.
#include <algorithm>

#include "inputs/estimate.h"
#include "inputs/study.h"
#include "rules/evaluator.h"

namespace tckit::rules {
namespace {

using Kind = Format::Kind;

constexpr std::string_view of_difference =
    "distinct/same/duplicate/once/twice/unique/share/two/permutation/overlap/common/itself/themselve/self";
constexpr std::string_view of_order =
    "sorted/ascending/descending/order/nondescending/nonascending/before/after";
constexpr std::string_view of_bounds = "less/greater/between/exceed/valid/index/reference/refer/in/most/</<=";
constexpr std::string_view of_size = "same/number/exactly/many/equal/length";
constexpr std::string_view of_graphs = "connected/reachable/reach/tree/path";
constexpr std::string_view of_cycles = "cycle/acyclic/cyclic/circular/dag/ancestor/hierarchy";
constexpr std::string_view of_counts = "exactly/least/once/most";
constexpr std::string_view of_edges =
    "first/last/border/boundary/corner/edge/start/end/leading/trailing/top/bottom";
constexpr std::string_view of_mirrors = "j/symmetric/undirected/th";
constexpr std::size_t most_columns = 16;
constexpr std::size_t most_characters_told_apart = 12;
constexpr Wide longest_record = 12;

class Lister {
public:
    explicit Lister(Study& study) : study_(study), formats_(formats_by_place(study.book.formats)) {
        for (const Format* format : formats_) {
            const Term all = all_at(study.book.formats, format->place);
            if (format->has_items() || format->kind == Kind::Text)
                sizes_.push_back(
                    {format->has_items() ? formula(Op::Size, {all.value}) : formula(Op::Length, {all.value}),
                     all.loops});
            if (format->is_number() && all.loops.empty()) scalars_.push_back(all);
            const bool is_value =
                format->is_number() || (format->is_string() && format->kind != Kind::Literal);
            // Where a concatenation was cut up means nothing.
            const bool is_piece = all.value.op == Op::Item && formats_[all.value[0].place]->is_concatenated();
            if (is_value && !is_piece && chosen_form(all.value) != format->place &&
                columns_.size() < most_columns)
                columns_.push_back(all);
        }
    }

    std::vector<Candidate> all() {
        for (const Term& size : sizes_) of_a_size(size);
        of_records();
        for (const Term& column : columns_) {
            of_totals(column);
            if (!column.loops.empty()) of_a_column(column);
            for (const Term& other : columns_) {
                if (&column != &other) of_two_columns(column, other, &column < &other);
            }
            if (format_of(column).kind == Kind::Text) of_a_text(column);
        }
        return std::move(found_);
    }

private:
    const Format& format_of(const Term& term) const { return *formats_[term.value.place]; }

    // The form of a choice that the path leads into. Parts of different forms never meet.
    std::optional<Place> chosen_form(const Formula& path) const {
        if (path.op == Op::Parameter) return std::nullopt;
        return formats_[path[0].place]->kind == Kind::Choice ? path.place : chosen_form(path[0]);
    }

    void add(const Term& term, Formula claim, std::string_view cues, bool needs_cue = false) {
        std::vector<Place> places;
        mentions(claim, [&](const Formula& part) {
            return part.is_path() && (places.push_back(part.place), false);
        });
        found_.push_back({for_each(term, std::move(claim)), places, cues, needs_cue});
    }

    void add_shape(const Shape& shape, std::vector<Formula> operands, std::string_view cues,
                   bool needs_cue = false) {
        add({}, shaped(shape, std::move(operands)), cues, needs_cue);
    }

    // Sizes cannot be shuffled, so one that varies and still agrees is believed.
    void of_a_size(const Term& size) {
        const auto add_if_kept = [&](const Formula& other) {
            const Formula claim = for_each(size, formula(Op::Equal, {size.value, other}));
            const bool is_concerned = study_.evidence_on(size.value[0].place).is_concerned;
            return is_concerned && varies(size) && study_.adopt(claim);
        };
        for (const std::vector<Term>* group : {&sizes_, &scalars_}) {
            for (const Term& other : *group) {
                if (!other.loops.empty() || &other == &size) continue;
                for (const Wide gap : {0, -1, 1}) {
                    if (add_if_kept(formula(gap < 0 ? Op::Subtract : Op::Add,
                                            {other.value, constant(magnitude(gap))})))
                        return;
                }
            }
        }
        if (!size.loops.empty())
            add(size, formula(Op::Equal, {size.value, first_of(size, size.value)}), of_size);
        add(size, formula(Op::Equal, {formula(Op::Remainder, {size.value, constant(2)}), constant(0)}),
            "even/pair", true);
        add(size, formula(Op::PowerOfTwo, {size.value}), "power", true);
    }

    bool varies(const Term& size) {
        const std::vector<const Node*> nodes = study_.nodes(size.value[0].place);
        return std::any_of(nodes.begin(), nodes.end(), [&](const Node* node) {
            return size.value.op == Op::Size ? node->items.size() != nodes[0]->items.size()
                                             : node->text.size() != nodes[0]->text.size();
        });
    }

    // All the parallel arrays together.
    void of_records() {
        std::vector<Formula> values;
        const Term* first = nullptr;
        for (const Term& column : columns_) {
            if (column.loops.size() != 1 || column.value.op != Op::Item) continue;
            if (first == nullptr) first = &column;
            if (are_side_by_side(*first, column))
                values.push_back(side_by_side(column.value, column, *first));
        }
        if (values.size() > 2)
            add_shape(distinct, {gathered(*first, formula(Op::Tuple, values))}, of_difference, true);
    }

    // A sum or a product may equal, or stay below, a number that the sentences mention.
    void of_totals(const Term& column) {
        const Format& format = format_of(column);
        std::vector<Formula> fields;
        for (const Format* part : format.kind == Kind::Sequence ? formats_ : std::vector<const Format*>()) {
            const Term field = descend({column.value}, format, part->place);
            if (part->is_number() && format.holds(part->place) && field.loops.empty())
                fields.push_back(field.value);
        }
        Term outer = column;
        if (format.is_number() && !column.loops.empty()) {
            outer.loops.pop_back();
            fields = {gathered({{}, {column.loops.back()}}, column.value)};
        }
        for (const grammar::Token& token : study_.evidence_on(format.place).tokens) {
            if (fields.empty() || token.kind != grammar::Token::Kind::Number) continue;
            for (const Op fold : {Op::Sum, Op::Product}) {
                const Formula total = formula(fold, {formula(Op::Join, fields)});
                for (const Op sign : {Op::Equal, Op::AtMost})
                    add(outer, formula(sign, {total, constant(token.number)}),
                        fold == Op::Sum ? "sum/total/add" : "product", true);
            }
        }
    }

    bool are_side_by_side(const Term& a, const Term& b) const {
        Formula agree = truth(true);
        for (std::size_t at = 0; at < std::min(a.loops.size(), b.loops.size()); ++at)
            agree = both(std::move(agree),
                         formula(Op::Equal, {a.loops[at].count, side_by_side(b.loops[at].count, b, a)}));
        return a.loops.size() == b.loops.size() && study_.keeps(for_each(a, agree));
    }

    void of_a_column(const Term& column) {
        Term outer = column, inner = column;
        outer.loops.pop_back();
        inner.loops = {column.loops.back()};
        const Formula row = gathered(inner, column.value);
        add(outer, shaped(distinct, {row}), of_difference);
        if (!outer.loops.empty()) add_shape(distinct, {gathered(column, column.value)}, "once/most");
        add(outer, shaped(ascending, {row}), of_order);
        add(outer, shaped(descending, {row}), of_order);
        if (!format_of(column).is_number()) return;
        const Formula own = index(column.loops[0].which);
        add(column, negated(formula(Op::Equal, {column.value, own})), "i/itself");
        add(column, formula(Op::AtMost, {column.value, own}), "i/parent");
        for (const std::vector<Term>* group : {&sizes_, &scalars_}) {
            for (const Term& bound : *group) {
                if (!bound.loops.empty() || format_of(column).kind != Kind::Numeral) continue;
                add(column, formula(Op::Less, {column.value, bound.value}), of_bounds);
                add(column, formula(Op::AtMost, {column.value, bound.value}), of_bounds);
            }
        }
        if (column.loops.size() == 2) of_a_table(column);
    }

    void of_two_columns(const Term& a, Term b, bool is_first) {
        const bool are_numbers = format_of(a).is_number() && format_of(b).is_number();
        if (format_of(a).is_number() != format_of(b).is_number() || format_of(a).holds(b.value.place) ||
            format_of(b).holds(a.value.place) || chosen_form(a.value) != chosen_form(b.value))
            return;
        if (!are_numbers && !b.loops.empty() &&
            (a.loops.empty() || a.loops.back().which != b.loops.back().which) &&
            (a.loops.empty() || a.loops[0].which != b.loops[0].which)) {
            const Formula is_absent = for_each(b, negated(formula(Op::Equal, {a.value, b.value})));
            add(a, negated(is_absent), "present/match/from/appear");
            if (is_first) add(a, is_absent, of_difference);
        }
        if (!are_side_by_side(a, b)) return;
        const Formula other = side_by_side(b.value, b, a);
        if (are_numbers) add(a, formula(Op::Less, {a.value, other}), "less/greater/<");
        if (are_numbers) add(a, formula(Op::AtMost, {a.value, other}), "less/greater/exceed/<=");
        if (!is_first) return;
        add(a, negated(formula(Op::Equal, {a.value, other})), "distinct/itself/themselve/self/loop");
        if (a.loops.empty()) return;
        const Formula pairs = gathered(a, formula(Op::Tuple, {a.value, other}));
        add_shape(distinct, {pairs}, of_difference);
        add_shape(distinct_unordered, {pairs}, "pair/connecting/connect/edge/road/game/same", true);
        if (!are_numbers) return;
        for (const Formula& end : {other, formula(Op::Add, {a.value, other})})
            add({}, kept_apart({formula(Op::Tuple, {a.value, end}), a.loops}, end != other),
                "overlap/disjoint/intersect", true);
        add_shape(acyclic, {pairs}, of_cycles, true);
        for (const Shape* shape : {&simple_polygon, &clockwise, &counterclockwise})
            add_shape(*shape, {pairs}, "polygon", true);
        add_shape(convex_polygon, {pairs}, "convex", true);
        add_shape(in_general_position, {pairs}, "collinear/line", true);
        for (const std::vector<Term>* group : {&sizes_, &scalars_}) {
            for (const Term& count : *group) {
                for (const Wide low : count.loops.empty() ? std::vector<Wide>{0, 1} : std::vector<Wide>())
                    add_shape(connected,
                              {pairs, constant(low), formula(Op::Subtract, {count.value, constant(1 - low)})},
                              of_graphs, true);
            }
        }
    }

    static Formula side_by_side(Formula value, const Term& from, const Term& to) {
        for (std::size_t at = 0; at < std::min(from.loops.size(), to.loops.size()); ++at)
            value = substituted(std::move(value), from.loops[at].which, index(to.loops[at].which));
        return value;
    }

    // The cell at other indexes.
    static Formula cell_at(const Term& cells, const Formula& row, const Formula& column) {
        Formula cell = cells.value;
        cell.operands[1] = column;
        cell.operands[0] = substituted(cell[0], cells.loops[0].which, row);
        return cell;
    }

    // Of numbers or of characters.
    void of_a_table(const Term& cells) {
        const Formula i = index(cells.loops[0].which), j = index(cells.loops[1].which);
        const Formula square = formula(Op::Equal, {cells.loops[1].count, cells.loops[0].count});
        if (cells.value.op == Op::Field || !study_.keeps(for_each({{}, {cells.loops[0]}}, square))) return;
        add(cells, formula(Op::Equal, {cells.value, cell_at(cells, j, i)}), of_mirrors);
        add({{}, {cells.loops[0]}},
            formula(Op::Equal, {cell_at(cells, i, i), cell_at(cells, constant(0), constant(0))}), of_mirrors);
        for (const Wide value : cells.value.op == Op::Item ? std::vector<Wide>{0, 1} : std::vector<Wide>())
            add({{}, {cells.loops[0]}}, formula(Op::Equal, {cell_at(cells, i, i), constant(value)}),
                of_mirrors);
        if (cells.value.op == Op::Item) return;
        const CharSet diagonal = seen_at({cell_at(cells, i, i), {cells.loops[0]}});
        add({{}, {cells.loops[0]}}, among(cell_at(cells, i, i), diagonal), of_mirrors);
        add(cells, either(formula(Op::Equal, {i, j}), among(cells.value, ~diagonal)), "other");
        for (const char character : few_characters(cells)) {
            Term marked = cells;
            marked.guard = among(cells.value, characters_in({&character, 1}));
            Term mirrored = marked;
            mirrored.value = cell_at(cells, j, i);
            add(marked, among(mirrored.value, seen_at(mirrored)), "versa");
            const Formula edges = gathered(marked, formula(Op::Tuple, {i, j}));
            if (character != 'Y' && character != '1') continue;
            add_shape(acyclic, {edges}, of_cycles, true);
            add_shape(tree, {edges, constant(0), formula(Op::Subtract, {cells.loops[0].count, constant(1)})},
                      "tree", true);
            add_shape(connected,
                      {edges, constant(0), formula(Op::Subtract, {cells.loops[0].count, constant(1)})},
                      of_graphs, true);
        }
    }

    // How often each character is there, in all the known inputs.
    std::array<std::size_t, 256> counts_at(const Term& characters) const {
        const Formula claim =
            finished_rules(shaped(distinct, {gathered(characters, characters.value)}))->front();
        std::array<std::size_t, 256> counts = {};
        for (const Input& input : study_.inputs) {
            for (const Row& row : Evaluator(input).figure(claim).rows)
                ++counts[static_cast<std::size_t>(row[0].number.integer())];
        }
        return counts;
    }

    CharSet seen_at(const Term& characters, std::size_t least_count = 1) const {
        const std::array<std::size_t, 256> counts = counts_at(characters);
        CharSet seen;
        for (std::size_t code = 0; code < counts.size(); ++code) seen[code] = counts[code] >= least_count;
        return seen;
    }

    // Only the characters that were seen there. If one was seen but rarely, others may well be missing.
    void add_seen(const Term& characters, std::string_view cues) {
        const CharSet seen = generalised(seen_at(characters));
        if (seen.none()) return;
        add(characters, among(characters.value, seen), cues, seen != generalised(seen_at(characters, 3)));
    }

    std::string few_characters(const Term& characters) const {
        const CharSet seen = seen_at(characters);
        const CharSet marks =
            seen & ~characters_from('0', '9') & ~characters_from('a', 'z') & ~characters_from('A', 'Z');
        return text_of(seen.count() <= most_characters_told_apart    ? seen
                       : marks.count() <= most_characters_told_apart ? marks
                                                                     : CharSet());
    }

    // The digits or letters that were seen stand for all of their kind, if there are several.
    static CharSet generalised(CharSet seen) {
        for (const CharSet& kind :
             {characters_from('0', '9'), characters_from('a', 'z'), characters_from('A', 'Z')}) {
            if ((seen & kind).count() > 4) seen |= kind;
        }
        return seen;
    }

    void of_a_text(const Term& text) {
        const Term cells = characters_of(text);
        const Formula last = formula(Op::Subtract, {cells.loops.back().count, constant(1)});
        const Span lengths = format_of(text).lengths;
        const Wide positions = lengths.width() == 0 && lengths.high <= longest_record ? lengths.high : 1;
        for (Wide at = 0; at <= positions; ++at) {
            const Term cell = {character_of(text.value, at < positions ? constant(at) : last), text.loops};
            add_seen(cell, of_edges);
            if (positions > 1 && text.loops.size() == 1)
                add_shape(distinct, {gathered(cell, cell.value)}, "share/same", true);
        }
        if (seen_at(cells)['1']) add(text, negated(formula(Op::Padded, {text.value})), "leading", true);
        add(text, shaped(distinct, {over(cells.loops.back().which, cells.loops.back().count, cells.value)}),
            "distinct/once");
        const Formula j = index(cells.loops.back().which);
        if (seen_at(cells)['('])
            add(text, shaped(balanced, {over(j.which, cells.loops.back().count, cells.value)}),
                "balanced/matched/valid");
        const std::string alphabet = few_characters(cells);
        for (const char character : alphabet) {
            const CharSet set = characters_in({&character, 1});
            of_a_character(text, cells, set);
            Term next = {character_of(text.value, formula(Op::Add, {j, constant(1)})), cells.loops,
                         among(cells.value, set)};
            add_seen(next, "consecutive/surrounded/followed/precede");
        }
        if (text.loops.size() != 1) return;
        of_a_table(cells);
        for (const Formula& row : {constant(0), formula(Op::Subtract, {text.loops[0].count, constant(1)})}) {
            const Term line = {cell_at(cells, row, j),
                               {{j.which, substituted(cells.loops[1].count, text.loops[0].which, row)}}};
            add_seen(line, of_edges);
        }
        const Formula width = cells.loops[1].count;
        if (!study_.keeps(for_each(text, formula(Op::Equal, {width, first_of(text, width)})))) return;
        // Chequered boards, and mazes whose walls are cells.
        for (const Wide parity : {0, 1, 2, 3}) {
            const auto has_parity = [](const Formula& at, Wide rest) {
                return formula(Op::Equal, {formula(Op::Remainder, {at, constant(2)}), constant(rest)});
            };
            Term some = cells;
            some.guard = both(has_parity(index(text.loops[0].which), parity / 2), has_parity(j, parity % 2));
            add_seen(some, "");
        }
        const Format& rows = *formats_[text.value[0].place];
        const bool is_board =
            lengths.width() == 0 && lengths.high <= longest_record && rows.kind == Kind::Array;
        for (Wide at = 0, side = is_board ? lengths.high : 1; at < side * side; ++at) {
            const Term cell = {cell_at(cells, constant(at / side), constant(at % side))};
            if (seen_at(cell).count() == 1)
                add(cell, among(cell.value, seen_at(cell)), "corner/initial/final", true);
        }
    }

    void of_a_character(const Term& text, Term cells, const CharSet& set) {
        cells.guard = among(cells.value, set);
        const Formula in_all = formula(Op::Sum, {gathered(cells, constant(1))});
        const Formula in_row =
            formula(Op::Sum, {gathered({{}, {cells.loops.back()}, cells.guard}, constant(1))});
        const std::string quoted = text_of(set);
        const std::vector<grammar::Token>& tokens = study_.evidence_on(text.value.place).tokens;
        const bool is_quoted = std::any_of(tokens.begin(), tokens.end(), [&](const grammar::Token& token) {
            return token.kind == grammar::Token::Kind::Quoted && token.spelling == quoted;
        });
        const std::string_view cues = is_quoted ? of_counts : "";
        for (const Wide count : {1, 2}) add({}, formula(Op::Equal, {in_all, constant(count)}), cues);
        const std::string_view least = is_quoted || set == characters_in("Y") ? "least" : "";
        add({}, formula(Op::AtMost, {constant(1), in_all}), least, true);
        if (text.loops.empty()) return;
        add(text, formula(Op::Equal, {in_row, constant(1)}), cues);
        add(text, formula(Op::AtMost, {in_row, constant(1)}), cues);
        add(text, formula(Op::AtMost, {constant(1), in_row}), least, true);
        for (const CharSet& marks :
             text.loops.size() == 1 ? std::vector{set, ~set} : std::vector<CharSet>()) {
            cells.guard = among(cells.value, marks);
            const Formula cell =
                formula(Op::Tuple, {index(cells.loops[0].which), index(cells.loops[1].which)});
            add_shape(one_region, {gathered(cells, cell)}, "connected/contiguous", true);
        }
    }

    Study& study_;
    std::vector<const Format*> formats_;
    std::vector<Term> sizes_, scalars_, columns_;
    std::vector<Candidate> found_;
};

}  // namespace

std::vector<Candidate> candidate_habits(Study& study) {
    return Lister(study).all();
}

}  // namespace tckit::rules
