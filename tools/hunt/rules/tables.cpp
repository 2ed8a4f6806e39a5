#include "hunt/rules/tables.h"

#include <algorithm>
#include <utility>

#include "hunt/rules/term.h"

namespace tckit::rules {
namespace {

constexpr std::size_t most_columns = 8;

bool is_size_of(const Formula& part, Place place) {
    return (part.op == Op::Size || part.op == Op::Length) && part[0].place == place;
}

const Rule* first_to_mention(const RuleBook& book, const std::function<bool(const Formula&)>& test) {
    const auto found = std::find_if(book.rules.begin(), book.rules.end(),
                                    [&](const Rule& rule) { return mentions(rule.claim, test); });
    return found == book.rules.end() ? nullptr : &*found;
}

// The size of a row that the claim speaks of, other than to loop over it.
const Formula* measure_in(const Formula& claim, Place place) {
    if (is_size_of(claim, place)) return &claim;
    for (std::size_t at = claim.binds_index() ? 1 : 0; at < claim.operands.size(); ++at) {
        if (const Formula* found = measure_in(claim[at], place)) return found;
    }
    return nullptr;
}

// Whether a rule speaks of one column of all the rows.
bool has_columns(const RuleBook& book, Place place) {
    return first_to_mention(book, [&](const Formula& part) {
               return part.op == Op::Item && part[0].place == place && part[0].op != Op::Parameter &&
                      covers_place(part[0]) && part[1].op == Op::Constant;
           }) != nullptr;
}

// Unrolls the loops over a row, which has become a Record of that many columns.
Formula by_columns(const Formula& given, const Format& row) {
    if (is_size_of(given, row.place)) return constant(row.parts.size());
    if (given.binds_index() && is_size_of(given[0], row.place)) {
        Formula all = given.op == Op::All ? truth(true) : Formula{Op::Join};
        for (std::size_t at = 0; at < row.parts.size(); ++at) {
            Formula one = by_columns(substituted(given[1], given.which, constant(at)), row);
            if (given.op == Op::Over) all.operands.push_back(one);
            if (given.op == Op::All) all = both(std::move(all), std::move(one));
        }
        return all;
    }
    Formula result = given;
    for (Formula& operand : result.operands) operand = by_columns(operand, row);
    if (result.op == Op::All) return for_all(result.which, result[0], result[1]);
    if (result.op == Op::Character) result.place = result[0].place;
    if (result.op != Op::Item || result[0].place != row.place || result[1].op != Op::Constant) return result;
    const Wide column = floor_of(result[1].constant);
    return Span{0, row.parts.size() - 1}.contains(column)
               ? field_of(result[0], row, static_cast<std::size_t>(column))
               : result;
}

// Does nothing unless a rule gives the width, or if a column is picked by a value of the input.
void make_record(RuleBook& book, Place place, std::size_t width) {
    RuleBook table = book;
    table.reform(place,
                 {.kind = Format::Kind::Record, .parts = Formats(width - 1, book.format_at(place).parts[0])});
    table.rules.clear();
    bool has_width = false;
    for (const auto& [claim, sentence] : book.rules) {
        const Formula& core = core_of(claim);
        const bool is_width =
            core.op == Op::Equal && is_size_of(core[0], place) && core[1] == constant(width);
        has_width |= is_width;
        const Term rows = all_at(table.formats, place);
        const Formula whole = is_width ? for_each(rows, formula(Op::Fits, {rows.value}))
                                       : by_columns(claim, table.format_at(place));
        table.add(whole, sentence);
    }
    if (has_width && first_to_mention(table, [&](const Formula& part) {
                         return part.op == Op::Item && part[0].place == place;
                     }) == nullptr)
        book = std::move(table);
}

}  // namespace

std::optional<std::size_t> common_size(const Format& format, const RuleBook& book) {
    std::optional<std::size_t> common;
    for (const Node& node : book.known_at(format.place)) {
        const std::size_t size = format.has_items() ? node.items.size() : node.text.size();
        if (std::exchange(common, size).value_or(size) != size) return std::nullopt;
    }
    return common;
}

std::size_t width_of(const Format& format, const RuleBook& book) {
    for (const Rule& rule : book.rules) {
        const Formula& core = core_of(rule.claim);
        if (core.operands.size() != 2 || core.binds_index()) continue;
        const Formula& size = is_size_of(core[1], format.place) ? core[1] : core[0];
        if (!is_size_of(size, format.place) || !covers_place(size[0])) continue;
        const bool is_fixed =
            core.op == Op::Equal && core[1].op == Op::Constant && !(most_columns < core[1].constant);
        return is_fixed ? static_cast<std::size_t>(magnitude(floor_of(core[1].constant))) : 0;
    }
    const bool is_row = format.type.depth == 1 && format.name.empty();
    const std::size_t width = is_row ? common_size(format, book).value_or(0) : 0;
    return width <= most_columns ? width : 0;
}

void even_out_rows(RuleBook& book, bool has_grid, bool is_complete) {
    for (const Format* table : formats_by_place(book.formats)) {
        if (table->type.depth != 2) continue;
        const Format& row = table->parts[0];
        bool bounds_all = false, bounds_one = false, fixes_all = false;
        for (const Rule& rule : book.rules) {
            const Formula* size = measure_in(rule.claim, row.place);
            if (size == nullptr) continue;
            (covers_place((*size)[0]) ? bounds_all : bounds_one) = true;
            fixes_all |= core_of(rule.claim).op == Op::Equal && rule.claim.op == Op::All;
        }
        const Rule* first = first_to_mention(
            book, [&](const Formula& part) { return part.is_path() && part.place == row.place; });
        if (first == nullptr || fixes_all || (bounds_all && !has_grid)) continue;
        const bool is_table = !bounds_all && !bounds_one && (!has_grid || has_columns(book, row.place));
        const std::optional<std::size_t> width = is_table ? common_size(row, book) : std::nullopt;
        const Term rows = all_at(book.formats, row.place);
        const Formula size = size_of(rows.value, row);
        const Formula even = equal(size, width ? constant(*width) : first_of(rows, size));
        if (!book.known.empty() && book.known_keep(for_each(rows, even)))
            book.add(for_each(rows, even), width && !is_complete ? Rule::of_signature : first->sentence);
    }
}

void separate_columns(RuleBook& book) {
    for (Place place = 0; place < formats_by_place(book.formats).size(); ++place) {
        const Format& row = book.format_at(place);
        const std::size_t width =
            row.kind == Format::Kind::Array && row.type.depth == 1 ? width_of(row, book) : 0;
        if (width > 1 && has_columns(book, place)) make_record(book, place, width);
    }
}

}  // namespace tckit::rules
