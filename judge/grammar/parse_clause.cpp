// Bullets, clauses and verbs.
#include "grammar/characters.h"
#include "grammar/parser.h"

namespace tckit::rules {
namespace {

// Permissions demand nothing.
constexpr std::string_view permissions =
    "may/can/might contain/have extra? leading zero|possibly with extra? leading zero|"
    "leading zero be allowed/permitted|may/can/might contain/have duplicate element/value?|"
    "may/can/might contain/have leading and/or trailing space|not necessarily be distinct";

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

bool Parser::clause() {
    negated_ = false;
    if (eat(permissions)) return true;
    return attempt([&] { return conditional(); }) || attempt([&] { return simple_clause(); }) ||
           attempt([&] { return setting() && simple_clause(); }) || attempt([&] {
               return field_context() && simple_clause() && !topic_.empty() && is_field(topic_.front());
           });
}

bool Parser::simple_clause() {
    constexpr bool (Parser::*idioms[])() = {
        &Parser::inequalities,
        &Parser::existence,
        &Parser::occurrence,
        &Parser::only_characters,
        &Parser::some_items,
        &Parser::one_of_several,
        &Parser::distinct_points,
        &Parser::distinct_places,
        &Parser::different_tuples,
        &Parser::no_two,
        &Parser::tree,
        &Parser::each_number_once,
    };
    for (const auto idiom : idioms) {
        negated_ = false;
        if (attempt([&] { return (this->*idiom)(); })) return true;
    }
    const bool none = eat("none of|no|neither of?");
    const auto subjects = subject_list();
    if (!subjects) return false;
    topic_ = *subjects;
    negated_ = none;
    return none ? eat("may/can?") && predicate(*subjects, true) : predicates(*subjects);
}

// "In each element of S, the first character ..."
bool Parser::setting() {
    const auto subjects = eat("in/for/within") ? subject_group(true) : std::nullopt;
    if (!subjects) return false;
    eat(",");
    topic_ = *subjects;
    within_item_ = subjects->front().item == at_each;
    return true;
}

// "In each road," only says where the fields are.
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

bool Parser::predicates(const Subjects& subjects) {
    if (!predicate(subjects, true)) return false;
    // A predicate without a verb continues the last one, and after "not" that has two readings.
    const auto another = [&] {
        const bool was_negated = std::exchange(negated_, false);
        if (eat("( but?")) return predicate(subjects, was_negated) && eat(")");
        eat(",? and/but?");
        return predicate(subjects, was_negated);
    };
    while (attempt(another)) continue;
    return true;
}

bool Parser::predicate(const Subjects& subjects, bool needs_verb) {
    eat("each/both/all");
    if (cursor_.sees("either be/contain/equal")) cursor_.take();
    if (eat(permissions)) return !negated_;
    if (eat("not")) {
        if (std::exchange(negated_, true)) return false;
        if (cursor_.sees("all/both")) return holds_for_any(subjects);
        if (cursor_.sees("be all/both")) return false;
    }
    exhaustive_ = eat("only") || cursor_.sees("consist");
    if (exhaustive_ && negated_) return false;
    if (eat("be|represent|lie/range/fall")) return eat("each/both/all?") && property(subjects);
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
    if (eat("appear only/exactly once|appear at most once"))
        return !negated_ && subjects.size() == 1 && distinct_items(subjects);
    if (cursor_.sees("start/end")) return affix(subjects);
    if (cursor_.sees("equal/exceed/differ/divide/=/!=")) return property(subjects);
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
    const std::vector<Quantity> quantities = quantities_in(condition);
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
