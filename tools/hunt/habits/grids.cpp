// What might be a habit of the characters in strings, and of the cells of a grid or a table.
#include "hunt/habits/study.h"
#include "hunt/rules/evaluator.h"

namespace tckit::habits {
namespace {

constexpr std::string_view of_counts = "exactly/least/once/most";
constexpr std::string_view of_edges =
    "first/last/border/boundary/corner/edge/start/end/leading/trailing/top/bottom";
constexpr std::string_view of_mirrors = "j/symmetric/undirected/th";
constexpr std::size_t most_characters_told_apart = 12;
constexpr Wide longest_record = 12;

struct GridLister {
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
        const Formula square = equal(cells.loops[1].count, cells.loops[0].count);
        if (cells.value.op == Op::Field || !study.keeps(for_each({{}, {cells.loops[0]}}, square))) return;
        study.suggest(cells, equal(cells.value, cell_at(cells, j, i)), of_mirrors);
        study.suggest({{}, {cells.loops[0]}},
                      equal(cell_at(cells, i, i), cell_at(cells, constant(0), constant(0))), of_mirrors);
        for (const Wide value : cells.value.op == Op::Item ? std::vector<Wide>{0, 1} : std::vector<Wide>())
            study.suggest({{}, {cells.loops[0]}}, equal(cell_at(cells, i, i), constant(value)), of_mirrors);
        if (cells.value.op == Op::Item) return;
        const CharSet diagonal = seen_at({cell_at(cells, i, i), {cells.loops[0]}});
        study.suggest({{}, {cells.loops[0]}}, among(cell_at(cells, i, i), diagonal), of_mirrors);
        study.suggest(cells, either(equal(i, j), among(cells.value, ~diagonal)), "other");
        for (const char character : few_characters(cells)) {
            Term marked = cells;
            marked.guard = among(cells.value, characters_in({&character, 1}));
            Term mirrored = marked;
            mirrored.value = cell_at(cells, j, i);
            study.suggest(marked, among(mirrored.value, seen_at(mirrored)), "versa");
            const Formula edges = gathered(marked, formula(Op::Tuple, {i, j}));
            if (character != 'Y' && character != '1') continue;
            study.suggest({}, shaped(acyclic, {edges}), of_cycles, true);
            const Formula last = cells.loops[0].count - 1;
            study.suggest({}, shaped(tree, {edges, constant(0), last}), "tree", true);
            study.suggest({}, shaped(connected, {edges, constant(0), last}), of_graphs, true);
        }
    }

    // The characters that are there so often, in all the known inputs.
    CharSet seen_at(const Term& characters, std::size_t least_count = 1) const {
        const Formula claim =
            finished_rules(shaped(distinct, {gathered(characters, characters.value)}))->front();
        std::array<std::size_t, 256> counts = {};
        CharSet seen;
        for (const Input& input : study.inputs) {
            for (const Row& row : Evaluator(input).figure(claim).rows) {
                const auto code = static_cast<std::size_t>(row[0].number.integer());
                seen[code] = ++counts[code] >= least_count;
            }
        }
        return seen;
    }

    // Only the characters that were seen there. If one was seen but rarely, others may well be missing.
    void add_seen(const Term& characters, std::string_view cues) {
        const CharSet seen = generalised(seen_at(characters));
        if (seen.none()) return;
        study.suggest(characters, among(characters.value, seen), cues,
                      seen != generalised(seen_at(characters, 3)));
    }

    std::string few_characters(const Term& characters) const {
        const CharSet seen = seen_at(characters);
        const CharSet marks = seen & ~(character_classes[0] | character_classes[1] | character_classes[2]);
        return text_of(seen.count() <= most_characters_told_apart    ? seen
                       : marks.count() <= most_characters_told_apart ? marks
                                                                     : CharSet());
    }

    // The digits or letters that were seen stand for all of their kind, if there are several.
    static CharSet generalised(CharSet seen) {
        for (const CharSet& kind : character_classes) {
            if ((seen & kind).count() > 4) seen |= kind;
        }
        return seen;
    }

    void of_a_text(const Term& text) {
        const Term cells = characters_of(text);
        const Formula last = cells.loops.back().count - 1;
        const Span lengths = study.book.format_at(text.value.place).lengths;
        const Wide positions = lengths.width() == 0 && lengths.high <= longest_record ? lengths.high : 1;
        for (Wide at = 0; at <= positions; ++at) {
            const Term cell = {character_of(text.value, at < positions ? constant(at) : last), text.loops};
            add_seen(cell, of_edges);
            if (positions > 1 && text.loops.size() == 1)
                study.suggest({}, shaped(distinct, {gathered(cell, cell.value)}), "share/same", true);
        }
        if (seen_at(cells)['1'])
            study.suggest(text, negated(formula(Op::Padded, {text.value})), "leading", true);
        study.suggest(
            text, shaped(distinct, {over(cells.loops.back().which, cells.loops.back().count, cells.value)}),
            "distinct/once");
        const Formula j = index(cells.loops.back().which);
        if (seen_at(cells)['('])
            study.suggest(text, shaped(balanced, {over(j.which, cells.loops.back().count, cells.value)}),
                          "balanced/matched/valid");
        const std::string alphabet = few_characters(cells);
        for (const char character : alphabet) {
            const CharSet set = characters_in({&character, 1});
            of_a_character(text, cells, set);
            Term next = {character_of(text.value, j + 1), cells.loops, among(cells.value, set)};
            add_seen(next, "consecutive/surrounded/followed/precede");
        }
        if (text.loops.size() != 1) return;
        of_a_table(cells);
        for (const Formula& row : {constant(0), text.loops[0].count - 1}) {
            const Term line = {cell_at(cells, row, j),
                               {{j.which, substituted(cells.loops[1].count, text.loops[0].which, row)}}};
            add_seen(line, of_edges);
        }
        const Formula width = cells.loops[1].count;
        if (!study.keeps(for_each(text, equal(width, first_of(text, width))))) return;
        // Chequered boards, and mazes whose walls are cells.
        for (const Wide parity : {0, 1, 2, 3}) {
            const auto has_parity = [](const Formula& at, Wide rest) {
                return equal(formula(Op::Remainder, {at, constant(2)}), constant(rest));
            };
            Term some = cells;
            some.guard = both(has_parity(index(text.loops[0].which), parity / 2), has_parity(j, parity % 2));
            add_seen(some, "");
        }
        const Format& rows = study.book.format_at(text.value[0].place);
        const bool is_board =
            lengths.width() == 0 && lengths.high <= longest_record && rows.kind == Format::Kind::Array;
        for (Wide at = 0, side = is_board ? lengths.high : 1; at < side * side; ++at) {
            const Term cell = {cell_at(cells, constant(at / side), constant(at % side))};
            if (seen_at(cell).count() == 1)
                study.suggest(cell, among(cell.value, seen_at(cell)), "corner/initial/final", true);
        }
    }

    void of_a_character(const Term& text, Term cells, const CharSet& set) {
        cells.guard = among(cells.value, set);
        const Formula in_all = formula(Op::Sum, {gathered(cells, constant(1))});
        const Formula in_row =
            formula(Op::Sum, {gathered({{}, {cells.loops.back()}, cells.guard}, constant(1))});
        const std::string quoted = text_of(set);
        const std::vector<grammar::Token>& tokens = study.evidence_on(text.value.place).tokens;
        const bool is_quoted = any_item(tokens, [&](const grammar::Token& token) {
            return token.kind == grammar::Token::Kind::Quoted && token.spelling == quoted;
        });
        const std::string_view cues = is_quoted ? of_counts : "";
        for (const Wide count : {1, 2}) study.suggest({}, equal(in_all, constant(count)), cues);
        const std::string_view least = is_quoted || set == characters_in("Y") ? "least" : "";
        study.suggest({}, at_most(constant(1), in_all), least, true);
        if (text.loops.empty()) return;
        study.suggest(text, equal(in_row, constant(1)), cues);
        study.suggest(text, at_most(in_row, constant(1)), cues);
        study.suggest(text, at_most(constant(1), in_row), least, true);
        for (const CharSet& marks :
             text.loops.size() == 1 ? std::vector{set, ~set} : std::vector<CharSet>()) {
            cells.guard = among(cells.value, marks);
            const Formula cell =
                formula(Op::Tuple, {index(cells.loops[0].which), index(cells.loops[1].which)});
            study.suggest({}, shaped(one_region, {gathered(cells, cell)}), "connected/contiguous", true);
        }
    }

    Study& study;
};

}  // namespace

void list_text_habits(Study& study, const Term& text) {
    // Of words from a vocabulary, the letters follow.
    const auto is_a_word = [&](const Formula& part) {
        return part.op == Op::Equal && part[0].place == text.value.place && part[1].op == Op::Text;
    };
    const auto is_vocabulary = [&](const Rule& rule) {
        return core_of(rule.claim).op == Op::Or && is_a_word(core_of(rule.claim)[0]);
    };
    if (!any_item(study.book.rules, is_vocabulary)) GridLister{study}.of_a_text(text);
}

void list_table_habits(Study& study, const Term& cells) {
    GridLister{study}.of_a_table(cells);
}

}  // namespace tckit::habits
