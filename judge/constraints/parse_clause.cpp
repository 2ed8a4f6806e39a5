// Bullets, clauses and verbs.
#include "constraints/characters.h"
#include "constraints/parser.h"

namespace tckit::rules {
namespace {

constexpr std::size_t most_names = 32;

constexpr std::string_view different_indices =
    ",? where/when/if/with i !=|,? such that i !=|, i !=|( i !=|,? where/when/if i be not equal to|"
    ",? where/when/if i be distinct from";

// Permissions demand nothing.
constexpr std::string_view permissions =
    "may/can/might contain/have extra? leading zero|possibly with extra? leading zero|"
    "leading zero be allowed/permitted|may/can/might contain/have duplicate element/value?|"
    "may/can/might contain/have leading and/or trailing space|not necessarily be distinct";

void collect_quantities(const Formula& formula, std::vector<Quantity>& found) {
    if (formula.op == Op::Quantity) found.push_back(formula.quantity);
    for (const Formula& operand : formula.operands) collect_quantities(operand, found);
}

}  // namespace

Meaning Parser::bullet() {
    take_definitions();
    take_quantifiers();
    int brackets = 0;
    while (true) {
        if (!attempt([&] { return clause(); })) return {};
        if (brackets > 0 && eat(".? )")) --brackets;
        const bool joined = eat(",/./; and/but/where/with?|and/but/where/with");
        if (cursor_.at_end()) break;
        if (eat("( where?")) {
            ++brackets;
        } else if (!joined) {
            return {};
        }
    }
    meaning_.understood = brackets == 0 && attempts_ <= most_attempts;
    return meaning_.understood ? meaning_ : Meaning();
}

void Parser::learn_names() {
    for (; !cursor_.at_end(); cursor_.take()) {
        const std::size_t start = cursor_.position;
        attempts_ = 0;
        attempt([&] {
            return definition() && scope_.names.back().value.op == Op::Quantity && cursor_.sees("./,/)");
        });
        cursor_.position = start;
    }
}

Parser::Mark Parser::mark() const {
    return {cursor_.position, meaning_.conditions.size(), meaning_.rules.size(), scope_.variables.size(),
            scope_.names.size()};
}

void Parser::rewind(const Mark& mark) {
    cursor_.position = mark.position;
    while (meaning_.conditions.size() > mark.conditions) meaning_.conditions.pop_back();
    while (meaning_.rules.size() > mark.rules) meaning_.rules.pop_back();
    while (scope_.variables.size() > mark.variables) scope_.variables.pop_back();
    while (scope_.names.size() > mark.names) scope_.names.pop_back();
}

// A name is used before it is defined, so ", where N is the length of S" is read first, and removed.
void Parser::take_definitions() {
    while (!cursor_.at_end()) {
        const std::size_t start = cursor_.position;
        const bool bracketed = cursor_.sees("(");
        const bool found = cursor_.sees(",/(? where") && attempt([&] {
                               eat(",/(? where");
                               if (!definition()) return false;
                               while (attempt([&] { return eat(",? and|,") && definition(); })) continue;
                               return bracketed ? eat(")") : cursor_.at_end() || cursor_.sees(",/./(");
                           });
        found ? cursor_.erase_back_to(start) : static_cast<void>(cursor_.take());
    }
    cursor_.position = 0;
}

bool Parser::definition() {
    const Token& name = cursor_.peek();
    if (name.kind != Token::Kind::Word || name.spelling.empty() || scope_.names.size() >= most_names)
        return false;
    for (const Variable& variable : scope_.variables) {
        if (variable.name == name.spelling) return false;
    }
    cursor_.take();
    const auto value = eat("be equal to|be/=/denote/equal") ? expression() : std::nullopt;
    if (!value) return false;
    for (const Scope::Name& known : scope_.names) {
        const bool same = known.value.op == Op::Quantity && known.value.quantity == value->quantity;
        if (known.spelling == name.spelling && same) return true;
    }
    scope_.names.push_back({name.spelling, *value});
    return true;
}

// An index runs over all its values anyway, so "for each valid i" is removed.
void Parser::take_quantifiers() {
    while (!cursor_.at_end()) {
        const std::size_t start = cursor_.position;
        if (eat("0-based")) {
            zero_based_ = true;
        } else if (attempt([&] { return quantifier(); })) {
            if (start == 0) eat(",/:");
        } else if (attempt([&] {
                       return (eat(different_indices) && eat("j )?")) ||
                              eat(", where i and j be distinct ,?");
                   })) {
            off_diagonal_ = true;
            if (start == 0) eat(",");
        } else {
            cursor_.take();
            continue;
        }
        cursor_.erase_back_to(start);
    }
    cursor_.position = 0;
}

bool Parser::quantifier() {
    if (!eat(",? for each/all/any valid/possible? two? pair/value? of?")) return false;
    const bool different = eat("distinct");
    if (!eat("valid? index? (? i/j/k")) return false;
    eat(",/and j )?");
    off_diagonal_ |= different;
    if (!eat(",? between/from 0 and/to")) return true;
    const auto last = expression();
    return last && last->op == Op::Subtract && last->operands[1].constant == 1;
}

bool Parser::clause() {
    negated_ = false;
    if (eat(permissions)) return true;
    if (attempt([&] { return inequalities(); }) || attempt([&] { return existence(); }) ||
        attempt([&] { return occurrence(); }) || attempt([&] { return one_of_several(); }) ||
        attempt([&] { return distinct_points(); }) || attempt([&] { return no_two(); })) {
        return true;
    }
    const bool about_fields = attempt([&] { return field_context(); });
    const bool none = eat("none of|no");
    const auto subjects = subject_list();
    if (!subjects || (about_fields && !is_field(subjects->front()))) return false;
    topic_ = *subjects;
    negated_ = none;
    return none ? predicate(*subjects, true) : predicates(*subjects);
}

// "In each road," or "In each element of roads,": it only says where the fields are.
bool Parser::field_context() {
    if (!eat("in/for each")) return false;
    for (int words = 0; words < 3 && cursor_.peek().kind == Token::Kind::Word; ++words) cursor_.take();
    return eat(",");
}

// 1 <= K < N
bool Parser::inequalities() {
    auto left = expression();
    int links = 0;
    for (; left && cursor_.sees("</<=/>/>="); ++links) {
        const auto pattern = comparison();
        if (!pattern || !require(*pattern, left)) return false;
        left = pattern->operands[pattern->operands[0].op == Op::Blank ? 1 : 0];
    }
    return links > 0;
}

// there will be exactly one 'S' and one 'E' in map; there will be no duplicates in A
bool Parser::existence() {
    if (!eat("there")) return false;
    negated_ = eat("not");
    if (!eat("be")) return false;
    const std::size_t start = cursor_.position;
    while (!cursor_.at_end() && !cursor_.sees("in/among/.")) cursor_.take();
    const std::size_t middle = cursor_.position;
    auto subjects = eat("in/among") ? subject_group(true) : topic_;
    const std::size_t end = cursor_.position;
    if (!subjects || subjects->empty()) return false;
    // "In the elements of A" is in A as a whole.
    cursor_.position = middle;
    if (eat("in/among all? element")) {
        for (Subject& subject : *subjects) subject.item = at_whole;
    }
    cursor_.position = start;
    exhaustive_ = false;
    do {
        if (!contents(*subjects)) return false;
    } while (!negated_ && eat(",? and|,"));
    return std::exchange(cursor_.position, end) == middle;
}

// 'K' will appear exactly once in board
bool Parser::occurrence() {
    const auto set = read_characters(cursor_);
    if (!set || set->count() != 1 || !eat("appear")) return false;
    auto subjects = eat("in") ? subject_group(false) : std::nullopt;
    const Op op = cursor_.sees("at") ? Op::AtMost : Op::Equal;
    const bool at_least = cursor_.sees("at least");
    std::optional<Formula> pattern;
    if (const int times = eat("exactly/at? least/most? once")    ? 1
                          : eat("exactly/at? least/most? twice") ? 2
                                                                 : 0) {
        pattern = at_least ? formula(op, constant(times), blank()) : formula(op, blank(), constant(times));
    } else if (pattern = amount(); !eat("time")) {
        return false;
    }
    if (!subjects && eat("in")) subjects = subject_group(false);
    return pattern && subjects && require(*pattern, *subjects, Measure::Occurrences, *set);
}

// at least one of A and B will be positive; exactly one character in S will be 'X'
bool Parser::one_of_several() {
    if (attempt([&] {
            const auto pattern = amount();
            const auto subjects = eat("of? character in/of") ? subject_group(false) : std::nullopt;
            const auto set = eat("be equal? to?") ? read_characters(cursor_) : std::nullopt;
            return pattern && subjects && set && require(*pattern, *subjects, Measure::Occurrences, *set);
        })) {
        return true;
    }
    if (!eat("at least one of")) return false;
    Subjects subjects;
    do {
        const auto one = named();
        if (!one || one->front().item == at_each || are_text(*one)) return false;
        subjects.push_back(one->front());
    } while (eat(",? and/or|,"));
    const std::size_t first = meaning_.conditions.size();
    if (!predicate(subjects, true) || meaning_.conditions.size() != first + subjects.size()) return false;
    for (; meaning_.conditions.size() > first + 1; meaning_.conditions.pop_back()) {
        Formula& any = meaning_.conditions[first].formula;
        any = formula(Op::Or, any, meaning_.conditions.back().formula);
    }
    return true;
}

// the points (x[i], y[i]) will be distinct; all points described by x and y will be distinct
bool Parser::distinct_points() {
    const bool none = eat("no two");
    eat("each/all of?");
    if (!eat("point/pair/position/location/coordinate")) return false;
    const bool bracketed = eat("(");
    if (!bracketed && !eat("represented/described/given/defined/specified by/in")) return false;
    const auto subjects = subject_group(true);
    if (!subjects || subjects->size() < 2 || (bracketed && !eat(")"))) return false;
    if (!eat(none ? "be same/equal|coincide" : "all? be all? distinct")) return false;
    eat("from all? other point?");
    Rule rule{Rule::Kind::Distinct, subjects->front().variable};
    for (const Subject& subject : *subjects) {
        if (!scope_.variables[subject.variable].type.is_array || subject.item >= at_last) return false;
        if (subject.variable != rule.variable) rule.others.push_back(subject.variable);
    }
    meaning_.rules.push_back(rule);
    return true;
}

// no two elements of A will be equal; no element will appear more than once in A
bool Parser::no_two() {
    const bool two = eat("no two");
    const auto subjects = two || eat("no") ? subject_group(false) : std::nullopt;
    return subjects &&
           eat(two ? "be equal/same|have same value"
                   : "appear greater than once|appear twice|be duplicate") &&
           distinct_items(*subjects);
}

bool Parser::predicates(const Subjects& subjects) {
    if (!predicate(subjects, true)) return false;
    // A predicate without a verb continues the last one, and after "not" that has two readings.
    while (attempt([&] {
        const bool was_negated = std::exchange(negated_, false);
        eat(",? and/but?");
        return predicate(subjects, was_negated);
    })) {
        continue;
    }
    return true;
}

bool Parser::predicate(const Subjects& subjects, bool needs_verb) {
    eat("each/both/all");
    if (eat(permissions) ||
        attempt([&] { return eat("(") && eat("but?") && eat(permissions) && eat(")"); })) {
        return !negated_;
    }
    if (eat("not")) {
        if (negated_ || cursor_.sees("all/both")) return false;
        negated_ = true;
    }
    exhaustive_ = eat("only") || cursor_.sees("consist");
    if (exhaustive_ && negated_) return false;
    if (eat("be|represent")) return eat("each/both/all?") && property(subjects);
    if (eat("contain/have/consist")) {
        if (are_characters(subjects)) return property(subjects);
        return attempt([&] { return contents(subjects); }) || attempt([&] { return formatted(subjects); }) ||
               (eat("a? value of?") && number_property(subjects));
    }
    if (eat("sum/add up? to")) {
        Subjects wholes = subjects;
        for (Subject& whole : wholes) whole.item = whole.item == at_each ? at_whole : whole.item;
        const auto pattern = wholes.size() == 1 ? amount() : std::nullopt;
        return pattern && require(*pattern, wholes, Measure::Sum);
    }
    if (cursor_.sees("start/end")) return affix(subjects);
    if (cursor_.sees("equal/exceed/differ/=/!=")) return property(subjects);
    if (needs_verb) return false;
    if (attempt([&] { return eat("written? with?") && absence(subjects); })) return true;
    // A bare value is no predicate: in "..., and N will be", it is the next subject.
    const std::size_t start = cursor_.position;
    const bool is_value =
        attempt([&] { return expression(); }) && !cursor_.sees("character/positive/integer");
    cursor_.position = start;
    return !is_value && property(subjects);
}

bool Parser::require(const Formula& pattern, const std::optional<Formula>& subject) {
    if (!subject || off_diagonal_) return false;
    const Formula condition = filled(pattern, *subject);
    std::vector<Quantity> quantities;
    collect_quantities(condition, quantities);
    // The words of a list are not in step with anything else.
    for (const Quantity& a : quantities) {
        for (const Quantity& b : quantities) {
            if (scope_.variables[a.variable].is_list && b.item == at_each && a.variable != b.variable)
                return false;
        }
    }
    meaning_.conditions.push_back({negated_ ? formula(Op::Not, condition) : condition});
    return !quantities.empty();
}

bool Parser::require(const Formula& pattern, const Subjects& subjects, Measure measure,
                     const CharSet& counted) {
    for (const Subject& subject : subjects) {
        if (!require(pattern, measure_of(subject, measure, counted))) return false;
    }
    return true;
}

// For rules that hold for a whole variable and have no opposite.
bool Parser::add_rule(Rule::Kind kind, const Subjects& subjects, const std::vector<std::string>& texts) {
    for (const Subject& subject : subjects) {
        if (negated_ || subject.formula || subject.item >= at_last || subject.column != at_whole)
            return false;
        meaning_.rules.push_back({kind, subject.variable, {}, texts});
    }
    return true;
}

}  // namespace tckit::rules
