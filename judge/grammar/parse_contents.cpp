// What follows "will contain" and "will have".
#include <algorithm>

#include "grammar/characters.h"
#include "grammar/parser.h"

namespace tckit::rules {
namespace {

constexpr std::string_view size_units = "element/character/string/integer/number/value/row";

bool is_lower_bound(const Formula& pattern) {
    return (pattern.op == Op::AtMost || pattern.op == Op::Less) && pattern.operands[1].op == Op::Blank;
}

}  // namespace

bool Parser::contents(const Subjects& subjects) {
    constexpr bool (Parser::*phrases[])(const Subjects&) = {
        &Parser::absence, &Parser::single_spaces, &Parser::compared_size, &Parser::same_size,
        &Parser::listed,  &Parser::sized,         &Parser::permutation,   &Parser::repeated_item,
    };
    for (const auto phrase : phrases) {
        if (attempt([&] { return (this->*phrase)(subjects); })) return true;
    }
    const bool only = eat("only of?");
    if (only && negated_) return false;
    if (!are_text(subjects) || cursor_.sees("distinct element/string")) {
        if (eat("distinct element/string")) return distinct_items(subjects);
        const auto items =
            type_of(subjects[0]).is_array ? narrowed(subjects, "element", at_each, 0) : subjects;
        return items && kind_of_number(*items);
    }
    // "Will contain an 'X'" says nothing about the other characters.
    const bool singular = cursor_.sees("a");
    const bool is_distinct = eat("distinct");
    const auto allowed = read_characters(cursor_);
    if (!allowed || !(eat("only") || only || negated_ || (exhaustive_ && !singular))) return false;
    return restrict_characters(subjects, *allowed) &&
           (!is_distinct || add_rule(Rule::Kind::DistinctCharacters, subjects));
}

// between 1 and 50 elements; a length of at most N; exactly one 'K'
bool Parser::sized(const Subjects& subjects) {
    if (eat("nonempty")) return require_size(formula(Op::Less, constant(0), blank()), subjects, "length");
    if (eat("empty")) return require_size(formula(Op::Equal, blank(), constant(0)), subjects, "length");
    if (eat("a? length/size of?")) {
        const auto pattern = size_amount(subjects, "length");
        eat("character");
        return pattern && require_size(*pattern, subjects, "length");
    }
    const auto pattern = size_amount(subjects, "");
    if (!pattern) return false;
    if (attempt([&] { return counted_characters(subjects, *pattern); })) return true;
    if (attempt([&] { return counted_numbers(subjects, *pattern); })) return true;
    const bool is_distinct = eat("distinct");
    const auto quality = pattern->op == Op::And ? adjective() : std::nullopt;
    const std::string unit = cursor_.sees("in length") ? "length" : cursor_.peek().word;
    if (!eat(size_units) && unit != "length") return false;
    eat("long|in length");
    attempt([&] { return eat(",? each") && (cursor_.sees_end() || cursor_.sees(",/where")); });
    if (is_distinct && !(unit == "character" ? add_rule(Rule::Kind::DistinctCharacters, subjects)
                                             : distinct_items(subjects))) {
        return false;
    }
    if (!require_size(*pattern, subjects, unit)) return false;
    if (quality) {
        const auto items = narrowed(subjects, "element", at_each, 0);
        if (negated_ || !items || are_text(*items) || !require(*quality, *items, Measure::Value))
            return false;
    }
    attempt([&] { return parts(subjects); });
    return true;
}

// An amount. If it is a name without a meaning, as in "exactly N elements", this gives it one.
std::optional<Formula> Parser::size_amount(const Subjects& subjects, std::string_view unit) {
    const Formula even = formula(Op::MultipleOf, blank(), constant(2));
    if (eat("a even number of")) return even;
    if (eat("a odd number of")) return formula(Op::Not, even);
    if (eat("a? single|only one")) return formula(Op::Equal, blank(), constant(1));
    eat("a total of");
    const auto whole_amount = [&] {
        auto found = amount();
        return cursor_.sees("*") ? std::nullopt : found;
    };
    if (auto found = attempt(whole_amount)) return found;

    eat("exactly");
    const Number factor = cursor_.peek().kind == Token::Kind::Number ? cursor_.take().number : 1;  // 2*N, 2N
    if (factor != 1) eat("*");
    const std::string name = cursor_.take().spelling;
    const std::vector<std::string>& open = scope_.open_names;
    if (negated_ || std::find(open.begin(), open.end(), name) == open.end()) return std::nullopt;
    const Op inverse = cursor_.sees("-") ? Op::Add : Op::Subtract;
    const Number offset = eat("+/-") ? cursor_.take().number : 0;
    const auto measure = measure_in(subjects[0], unit.empty() ? cursor_.peek().word : unit);
    Subject first = subjects[0];
    if (first.item == at_each) first = {first.variable, 0};
    const auto size = measure ? measure_of(first, *measure) : std::nullopt;
    if (!size) return std::nullopt;
    const Formula shifted = offset == 0 ? *size : formula(inverse, *size, constant(offset));
    scope_.names.push_back({name, factor == 1 ? shifted : formula(Op::Divide, shifted, constant(factor))});
    const Formula alike = formula(Op::Equal, blank(), *size);
    return factor == 1 ? alike : formula(Op::And, alike, formula(Op::MultipleOf, shifted, constant(factor)));
}

// After a size: ", each between 1 and 9", ", all of which are digits".
bool Parser::parts(const Subjects& subjects) {
    if (!eat(",? and? each/all of which/them|,? and? each/all")) return false;
    const auto items = narrowed(subjects, "element", at_each, 0);
    return items && !negated_ && (attempt([&] { return predicate(*items, false); }));
}

// "Between 1 and 50 letters" gives a length and an alphabet, but "between 1 and 5 digits" in a
// maze counts some characters among others. The examples tell which.
bool Parser::counted_characters(const Subjects& subjects, const Formula& pattern) {
    eat("occurrence/instance of");
    const bool is_distinct = eat("distinct");
    const auto set = are_text(subjects) ? read_characters(cursor_) : std::nullopt;
    if (!set) return false;
    eat("long|in length");
    for (const Subject& subject : subjects) {
        const bool among_others =
            !is_field(subject) && (scope_.example_characters[subject.variable] & ~*set).any();
        if (among_others || set->count() == 1 || type_of(subject).is_array || negated_ ||
            (is_lower_bound(pattern) && !exhaustive_)) {
            if (is_distinct || !require(pattern, {subject}, Measure::Occurrences, *set)) return false;
        } else if (!require(pattern, {subject}, Measure::Length) || !restrict_characters({subject}, *set) ||
                   (is_distinct && !add_rule(Rule::Kind::DistinctCharacters, {subject}))) {
            return false;
        }
    }
    // In "at least one 'S' and two 'E's", the "at least" carries over.
    attempt([&] {
        if (pattern.operands.size() != 2 || pattern.op == Op::And || negated_ || !eat(",? and|,"))
            return false;
        if (cursor_.peek().kind != Token::Kind::Number) return false;
        Formula next = pattern;
        next.operands[is_lower_bound(pattern) ? 0 : 1] = constant(cursor_.take().number);
        return pattern.op != Op::Or && counted_characters(subjects, next);
    });
    return true;
}

// at least one positive element
bool Parser::counted_numbers(const Subjects& subjects, const Formula& pattern) {
    // "Between 1 and 50 positive integers" describes all of them.
    const auto counted = is_lower_bound(pattern) && !exhaustive_ ? adjective() : std::nullopt;
    return counted && eat("element/integer/number/value") && require_tally(pattern, subjects, *counted);
}

// longer than B; one less element than B; at least as many elements as B; no more characters than B
bool Parser::compared_size(const Subjects& subjects) {
    eat("exactly");
    const Number excess = cursor_.peek().kind == Token::Kind::Number ? cursor_.take().number : 0;
    const bool is_as = cursor_.sees("at least/most as");
    const bool is_denied = eat("no") || is_as;
    eat("strictly");
    const bool is_more = cursor_.sees("longer/greater|at most");
    std::string unit = "length";
    if (!eat("longer/shorter than|at least/most as long as")) {
        if (!eat("greater/less|at least/most as many")) return false;
        unit = cursor_.peek().word;
        if (!eat(size_units) || !eat(is_as ? "as" : "than")) return false;
    }
    const auto others = subject_group(false);
    if (!others || (others->front().item == at_each && others->front().item_letter == 0)) return false;
    const auto measure = measure_in(others->front(), unit);
    const auto size = measure ? measure_of(others->front(), *measure) : std::nullopt;
    if (!size) return false;
    if (excess != 0) {
        const Formula exact = formula(is_more ? Op::Add : Op::Subtract, *size, constant(excess));
        return !is_denied && require_size(formula(Op::Equal, blank(), exact), subjects, unit);
    }
    const Formula strict = is_more ? formula(Op::Less, *size, blank()) : formula(Op::Less, blank(), *size);
    return require_size(is_denied ? formula(Op::Not, strict) : strict, subjects, unit);
}

// the same number of elements (as B); as many characters as there are elements in B
bool Parser::same_size(const Subjects& subjects) {
    std::string unit = "length";
    if (!eat("exactly? a? same/equal length/size|equal in length/size")) {
        if (!eat("exactly? a? same/equal number of|exactly? as many")) return false;
        unit = cursor_.peek().word;
        if (!eat(size_units)) return false;
    }
    if (negated_) return false;
    Subject model = subjects[0];
    std::string model_unit = unit;
    if (eat("as")) {
        if (const auto size = attempt([&] { return measurement(false); })) {
            return require_size(formula(Op::Equal, blank(), size->front()), subjects, unit);
        }
        if (eat("there be element in|element in")) model_unit = "element";
        if (eat("there be character in|character in")) model_unit = "character";
        const bool of_the_rest = model.item == at_each && eat("each/all other element/string");
        const auto others = of_the_rest && !eat("of/in") ? subjects : subject_group(false);
        if (!others || others->size() != 1) return false;
        model = others->front();
        if (eat("have/contain element")) model_unit = "element";
    } else if (subjects.size() == 1 && model.item != at_each) {
        return false;
    }
    Subjects all = subjects;
    if (model.item == at_each && model.item_letter == 0) {
        all.push_back(model);
        model.item = 0;
    }
    const auto measure = measure_in(model, model_unit);
    const auto size = measure ? measure_of(model, *measure) : std::nullopt;
    if (!size || !require_size(formula(Op::Equal, blank(), *size), all, unit)) return false;
    attempt([&] {
        const auto pattern = eat("(") ? amount() : std::nullopt;
        return pattern && eat(")") && require_size(*pattern, subjects, unit);
    });
    return true;
}

bool Parser::require_size(const Formula& pattern, const Subjects& subjects, std::string_view unit) {
    for (const Subject& subject : subjects) {
        const auto measure = measure_in(subject, unit);
        if (!measure || !require(pattern, {subject}, *measure)) return false;
    }
    return true;
}

// What it means to count the subject in this unit.
std::optional<Measure> Parser::measure_in(const Subject& subject, std::string_view unit) const {
    const Type type = type_of(subject);
    const bool of_numbers = unit == "integer" || unit == "number" || unit == "value";
    const bool of_elements = unit == "element" || unit == "length";
    if (type.is_array) {
        const bool fits = of_elements || (type.is_text() ? unit == "string" || unit == "row" : of_numbers);
        return fits ? std::optional(Measure::Count) : std::nullopt;
    }
    if (type.scalar != Scalar::String) return std::nullopt;
    if (of_numbers && list_in(subject)) return Measure::Words;
    if (unit == "element" && list_in(subject)) return std::nullopt;
    return of_elements || unit == "character" ? std::optional(Measure::Length) : std::nullopt;
}

}  // namespace tckit::rules
