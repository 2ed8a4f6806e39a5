// How items compare with each other: distinct, alike, sorted, symmetric.
#include "grammar/parser.h"

namespace tckit::rules {
namespace {

struct Step {
    std::string_view pattern;
    bool ascending;  // if said of the later item
    bool strictly;
};

constexpr Step steps[] = {
    {"greater than or equal to|at least|no less than|>=", true, false},
    {"less than or equal to|at most|no greater than|<=", false, false},
    {"strictly? greater than|>", true, true},
    {"strictly? less than|<", false, true},
};

}  // namespace

// symmetric; A[i][j] will equal A[j][i]; A[i][j] and A[j][i] will be the same
bool Parser::mirrored(const Subjects& subjects) {
    if (negated_ || !are_text(subjects)) return false;
    const Subject& a = subjects.front();
    if (eat("symmetric/symmetrical")) return type_of(a).is_array && add_rule(Rule::Kind::Symmetric, subjects);
    if (!eat("equal to?|same as/to?|=")) return false;
    const auto others =
        subjects.size() == 1 ? subject_group(false) : Subjects(subjects.begin() + 1, subjects.end());
    if (!others || others->size() != 1) return false;
    const Subject& b = others->front();
    if (a.variable != b.variable || a.item_letter == 0 || a.column_letter == 0) return false;
    if (a.item_letter == a.column_letter || a.item_letter != b.column_letter ||
        a.column_letter != b.item_letter) {
        return false;
    }
    return add_rule(Rule::Kind::Symmetric, {{a.variable}});
}

bool Parser::distinct(const Subjects& subjects) {
    if (!eat(negated_ ? "equal/same" : "a? distinct") ||
        cursor_.sees("from/than/to/as/number/length/integer"))
        return false;
    const bool was_negated = std::exchange(negated_, false);
    // "The elements will not be equal" may mean only that they are not all equal.
    const bool done = (!was_negated || subjects.size() == 2) && distinct_items(subjects);
    negated_ = was_negated;
    return done;
}

bool Parser::distinct_items(const Subjects& subjects) {
    const Subject& first = subjects.front();
    if (subjects.size() == 1) {
        if (first.formula) return false;
        if (const Variable& words = scope_.variables[first.variable]; words.is_list) {
            return (within_item_ || !scope_.variables[words.owner].type.is_array) &&
                   add_rule(Rule::Kind::DistinctWords, {{words.owner}});
        }
        const bool is_array = scope_.variables[first.variable].type.is_array;
        if (first.column == at_whole) return is_array && add_rule(Rule::Kind::Distinct, subjects);
        // The characters of an array may be distinct in each element or in all of them.
        return first.column == at_each && first.column_letter == 0 &&
               (!is_array || first.item_letter != 0 || within_item_) &&
               add_rule(Rule::Kind::DistinctCharacters, {{first.variable}});
    }
    for (std::size_t a = 0; a < subjects.size(); ++a) {
        const Subject& subject = subjects[a];
        const bool paired = subject.item != at_each || subject.item_letter != 0;
        if (!is_field(subject) && !paired) return false;
        for (std::size_t b = 0; b < a; ++b) {
            if (!is_field(subject) && type_of(subject).is_text()) {
                if (!different_strings(subjects[b], subject)) return false;
                continue;
            }
            const auto other = measure_of(subjects[b], Measure::Value);
            if (!other) return false;
            if (!require(formula(Op::Not, formula(Op::Equal, blank(), *other)), {subject}, Measure::Value))
                return false;
        }
    }
    return true;
}

// Plain "ascending" is read as allowing ties: only "strictly" rules them out.
bool Parser::sorted(const Subjects& subjects) {
    eat("sorted/given/listed/arranged? in? a?");
    constexpr std::string_view by_letters =
        "alphabetical/lexicographical/lexicographic/alphabetically/lexicographically";
    const bool strictly = eat("strictly/strict");
    const bool descending = eat("descending/nonascending");
    const bool has_direction = descending || eat("ascending/nondescending");
    const bool alphabetical = eat(by_letters);
    if (!has_direction && !alphabetical) return false;
    eat("order/sequence");
    for (const Subject& subject : subjects) {
        if (subject.formula || !scope_.variables[subject.variable].type.is_array) return false;
        if (type_of(subject).is_text() != alphabetical) return false;
    }
    return add_rule(descending ? Rule::Kind::Descending : Rule::Kind::Ascending, subjects) &&
           (!strictly || add_rule(Rule::Kind::Distinct, subjects));
}

// a permutation of 1 to N; each integer between 1 and N exactly once
bool Parser::permutation(const Subjects& subjects) {
    const bool named_so = eat("a permutation of all? integer/number?");
    if (!named_so && !eat("each/all of? integer/number")) return false;
    eat("between/from");
    const bool bracketed = eat("{/(");
    const auto low = expression();
    // 0, 1, ..., N-1
    for (Number next = low ? low->constant + 1 : 0;
         cursor_.sees(",") && cursor_.peek(1).kind == Token::Kind::Number; next = next + 1) {
        if (!eat(",") || cursor_.take().number != next) return false;
    }
    const auto high = eat("and/to/through|,? ... ,?") ? expression() : std::nullopt;
    if (!low || !high || negated_ || (bracketed && !eat("}/)"))) return false;
    return (named_so || eat(",? exactly once")) && require_permutation(subjects, *low, *high);
}

// each integer between 1 and N will appear exactly once in A
bool Parser::each_number_once() {
    if (!eat("each of? integer/number between/from")) return false;
    const auto low = expression();
    const auto high = eat("and/to/through") ? expression() : std::nullopt;
    const bool count_is_first = eat(",? appear exactly once in");
    const auto subjects = count_is_first || eat(",? appear in") ? subject_group(false) : std::nullopt;
    if (!low || !high || !subjects || !(count_is_first || eat("exactly once"))) return false;
    return require_permutation(*subjects, *low, *high);
}

bool Parser::require_permutation(const Subjects& subjects, const Formula& low, const Formula& high) {
    if (are_text(subjects)) return false;
    const auto items = narrowed(subjects, "element", at_each, 0);
    const Formula size = formula(Op::Add, formula(Op::Subtract, high, low), constant(1));
    return items && require(between(low, high), *items, Measure::Value) &&
           require(formula(Op::Equal, blank(), size), subjects, Measure::Count) &&
           add_rule(Rule::Kind::Distinct, subjects);
}

// A and B will be equal; the lengths of S and T will be the same
bool Parser::alike(const Subjects& subjects) {
    if (subjects.size() < 2 || negated_ || !eat("equal/same") || cursor_.sees("to/as/in/number/length/size"))
        return false;
    for (const Subject& subject : subjects) {
        if (type_of(subject).is_text() || (subject.item == at_each && subject.item_letter == 0)) return false;
    }
    const auto first = measure_of(subjects[0], Measure::Value);
    return first && require(formula(Op::Equal, blank(), *first), {subjects.begin() + 1, subjects.end()},
                            Measure::Value);
}

// greater than the previous element; A[i] will be less than A[i+1]
bool Parser::stepwise(const Subjects& subjects) {
    const Step* step = std::begin(steps);
    while (step != std::end(steps) && !eat(step->pattern)) ++step;
    if (step == std::end(steps) || subjects.size() != 1 || subjects[0].item != at_each || are_text(subjects))
        return false;
    bool is_earlier = eat("next/following element/one/value");
    if (!is_earlier && !eat("previous/preceding element/one/value")) {
        if (cursor_.take().spelling != scope_.variables[subjects[0].variable].name ||
            subjects[0].item_letter != 'i')
            return false;
        is_earlier = eat("[ i + 1 ]");
        if (!is_earlier && !eat("[ i - 1 ]")) return false;
    }
    return add_rule(step->ascending != is_earlier ? Rule::Kind::Ascending : Rule::Kind::Descending,
                    subjects) &&
           (!step->strictly || add_rule(Rule::Kind::Distinct, subjects));
}

// S will not be equal to T
bool Parser::other_string(const Subjects& subjects) {
    if (!are_text(subjects) || !eat(negated_ ? "equal to?|same as" : "distinct from/than|differ from|!="))
        return false;
    const auto other = subject_group(false);
    return other && subjects.size() == 1 && different_strings(subjects[0], other->front());
}

bool Parser::different_strings(const Subject& a, const Subject& b) {
    const bool in_step =
        a.item == b.item && a.item_letter == b.item_letter && (a.item == at_whole || a.item_letter != 0);
    if (!in_step || type_of(a) != type_of(b) || type_of(a).is_array || a.column != at_whole ||
        b.column != at_whole)
        return false;
    meaning_.rules.push_back({Rule::Kind::Unlike, a.variable, {}, {}, {b.variable}});
    return !is_field(a) && !is_field(b);
}

}  // namespace tckit::rules
