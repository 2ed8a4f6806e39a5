// What might be a habit of sizes, and of columns of numbers or strings.
#include "hunt/habits/study.h"
#include "hunt/rules/evaluator.h"

namespace tckit::habits {
namespace {

using Kind = Format::Kind;

constexpr std::string_view of_difference =
    "distinct/same/duplicate/once/twice/unique/share/two/permutation/overlap/common/itself/themselve/self";
constexpr std::string_view of_order =
    "sorted/ascending/descending/order/nondescending/nonascending/before/after";
constexpr std::string_view of_bounds = "less/greater/between/exceed/valid/index/reference/refer/in/most/</<=";
constexpr std::string_view of_size = "same/number/exactly/many/equal/length";
constexpr std::size_t most_columns = 16;

class Lister {
public:
    explicit Lister(Study& given) : study_(given), formats_(formats_by_place(given.book.formats)) {
        for (const Format* format : formats_) {
            const Term all = all_at(study_.book.formats, format->place);
            if (format->has_items() || format->kind == Kind::Text)
                sizes_.push_back(
                    {format->has_items() ? formula(Op::Size, {all.value}) : length_of(all.value), all.loops});
            if (format->is_number() && all.loops.empty()) counts_.push_back(all.value);
            const bool is_value =
                format->is_number() || (format->is_string() && format->kind != Kind::Literal);
            // Where a concatenation was cut up means nothing.
            const bool is_piece = all.value.op == Op::Item && formats_[all.value[0].place]->is_concatenated();
            if (is_value && !is_piece && chosen_form(all.value) != format->place &&
                columns_.size() < most_columns)
                columns_.push_back(all);
        }
        auto next = counts_.begin();
        for (const Term& size : sizes_)
            if (size.loops.empty()) next = counts_.insert(next, size.value) + 1;
    }

    void list() {
        for (const Term& size : sizes_) of_a_size(size);
        of_records();
        for (const Term& column : columns_) {
            of_totals(column);
            if (!column.loops.empty()) of_a_column(column);
            for (const Term& other : columns_) {
                if (&column != &other) of_two_columns(column, other, &column < &other);
            }
            if (format_of(column).kind == Kind::Text) list_text_habits(study_, column);
        }
    }

private:
    const Format& format_of(const Term& term) const { return *formats_[term.value.place]; }

    // The form of a choice that the path leads into. Parts of different forms never meet.
    std::optional<Place> chosen_form(const Formula& path) const {
        if (path.op == Op::Parameter) return std::nullopt;
        return formats_[path[0].place]->is_choice() ? path.place : chosen_form(path[0]);
    }

    // Sizes cannot be shuffled, so one that varies and still agrees is believed.
    void of_a_size(const Term& size) {
        const bool may_agree = study_.evidence_on(size.value[0].place).is_concerned && varies(size);
        for (const Formula& count : counts_) {
            for (const Wide gap : {0, -1, 1}) {
                if (may_agree && count != size.value &&
                    study_.adopt(for_each(size, equal(size.value, count + gap))))
                    return;
            }
        }
        if (!size.loops.empty()) study_.suggest(size, equal(size.value, first_of(size, size.value)), of_size);
        study_.suggest(size, equal(formula(Op::Remainder, {size.value, constant(2)}), constant(0)),
                       "even/pair", true);
        study_.suggest(size, formula(Op::PowerOfTwo, {size.value}), "power", true);
    }

    bool varies(const Term& size) {
        Reach reach(study_.book.formats);
        for (const Input& input : study_.inputs) reach.widen(input);
        return reach[*slot_of(size.value)].width() > 0;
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
            study_.suggest({}, shaped(distinct, {gathered(*first, formula(Op::Tuple, values))}),
                           of_difference, true);
    }

    // A sum or a product may equal, or stay below, a number that the sentences mention.
    void of_totals(const Term& column) {
        const Format& format = format_of(column);
        std::vector<Formula> fields;
        for (const Format* part : format.has_fields() ? formats_ : std::vector<const Format*>()) {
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
                    study_.suggest(outer, formula(sign, {total, constant(token.number)}),
                                   fold == Op::Sum ? "sum/total/add" : "product", true);
            }
        }
    }

    bool are_side_by_side(const Term& a, const Term& b) const {
        Formula agree = truth(true);
        for (std::size_t at = 0; at < std::min(a.loops.size(), b.loops.size()); ++at)
            agree = both(std::move(agree), equal(a.loops[at].count, side_by_side(b.loops[at].count, b, a)));
        return a.loops.size() == b.loops.size() && study_.keeps(for_each(a, agree));
    }

    void of_a_column(const Term& column) {
        Term outer = column, inner = column;
        outer.loops.pop_back();
        inner.loops = {column.loops.back()};
        const Formula row = gathered(inner, column.value);
        study_.suggest(outer, shaped(distinct, {row}), of_difference);
        if (!outer.loops.empty())
            study_.suggest({}, shaped(distinct, {gathered(column, column.value)}), "once/most");
        study_.suggest(outer, shaped(ascending, {row}), of_order);
        study_.suggest(outer, shaped(descending, {row}), of_order);
        if (!format_of(column).is_number()) return;
        const Formula own = index(column.loops[0].which);
        study_.suggest(column, negated(equal(column.value, own)), "i/itself");
        study_.suggest(column, at_most(column.value, own), "i/parent");
        for (const Formula& count : counts_) {
            if (format_of(column).kind != Kind::Numeral && column.value.op != Op::Field) break;
            study_.suggest(column, less(column.value, count), of_bounds);
            study_.suggest(column, at_most(column.value, count), of_bounds);
        }
        if (column.loops.size() == 2) list_table_habits(study_, column);
    }

    void of_two_columns(const Term& a, Term b, bool is_first) {
        const bool are_numbers = format_of(a).is_number() && format_of(b).is_number();
        if (format_of(a).is_number() != format_of(b).is_number() || format_of(a).holds(b.value.place) ||
            format_of(b).holds(a.value.place) || chosen_form(a.value) != chosen_form(b.value))
            return;
        if (!are_numbers && !b.loops.empty() &&
            (a.loops.empty() || a.loops.back().which != b.loops.back().which) &&
            (a.loops.empty() || a.loops[0].which != b.loops[0].which)) {
            const Formula is_absent = for_each(b, negated(equal(a.value, b.value)));
            study_.suggest(a, negated(is_absent), "present/match/from/appear");
            if (is_first) study_.suggest(a, is_absent, of_difference);
        }
        if (!are_side_by_side(a, b)) return;
        const Formula other = side_by_side(b.value, b, a);
        if (are_numbers) study_.suggest(a, less(a.value, other), "less/greater/<");
        if (are_numbers) study_.suggest(a, at_most(a.value, other), "less/greater/exceed/<=");
        if (!is_first) return;
        study_.suggest(a, negated(equal(a.value, other)), "distinct/itself/themselve/self/loop");
        if (a.loops.empty()) return;
        const Formula pairs = gathered(a, formula(Op::Tuple, {a.value, other}));
        study_.suggest({}, shaped(distinct, {pairs}), of_difference);
        study_.suggest({}, shaped(distinct_unordered, {pairs}), "pair/connecting/connect/edge/road/game/same",
                       true);
        if (!are_numbers) return;
        for (const Formula& end : {other, a.value + other})
            study_.suggest({}, kept_apart({formula(Op::Tuple, {a.value, end}), a.loops}, end != other),
                           "overlap/disjoint/intersect", true);
        study_.suggest({}, shaped(acyclic, {pairs}), of_cycles, true);
        for (const Shape* shape : {&simple_polygon, &clockwise, &counterclockwise})
            study_.suggest({}, shaped(*shape, {pairs}), "polygon", true);
        study_.suggest({}, shaped(convex_polygon, {pairs}), "convex", true);
        study_.suggest({}, shaped(in_general_position, {pairs}), "collinear/line", true);
        for (const Formula& count : counts_) {
            for (const Wide low : {0, 1})
                study_.suggest({}, shaped(connected, {pairs, constant(low), count - constant(1 - low)}),
                               of_graphs, true);
        }
    }

    static Formula side_by_side(Formula value, const Term& from, const Term& to) {
        for (std::size_t at = 0; at < std::min(from.loops.size(), to.loops.size()); ++at)
            value = substituted(std::move(value), from.loops[at].which, index(to.loops[at].which));
        return value;
    }

    Study& study_;
    std::vector<const Format*> formats_;
    std::vector<Term> sizes_, columns_;
    std::vector<Formula> counts_;  // the sizes and numbers that an input has one of
};

}  // namespace

void list_candidates(Study& study) {
    Lister(study).list();
}

}  // namespace tckit::habits
