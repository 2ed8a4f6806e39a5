// What follows "will contain" and "will have".
#include <algorithm>

#include "constraints/characters.h"
#include "constraints/parser.h"

namespace tckit::rules {
namespace {

constexpr std::string_view size_units = "element/character/string/integer/number/value/row";

bool is_lower_bound(const Formula& pattern) {
    return (pattern.op == Op::AtMost || pattern.op == Op::Less) && pattern.operands[1].op == Op::Blank;
}

}  // namespace

bool Parser::contents(const Subjects& subjects) {
    if (attempt([&] { return absence(subjects); }) || attempt([&] { return same_size(subjects); }) ||
        attempt([&] { return listed(subjects); }) || attempt([&] { return sized(subjects); }) ||
        attempt([&] { return permutation(subjects); })) {
        return true;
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
    const bool is_distinct = eat("distinct");
    const std::string unit = cursor_.sees("in length") ? "length" : cursor_.peek().word;
    if (!eat(size_units) && unit != "length") return false;
    eat("long|in length");
    eat(cursor_.sees("each ,/./where") || cursor_.peek(1).kind == Token::Kind::End ? "each" : "");
    if (is_distinct && !(unit == "character" ? add_rule(Rule::Kind::DistinctCharacters, subjects)
                                             : distinct_items(subjects))) {
        return false;
    }
    if (!require_size(*pattern, subjects, unit)) return false;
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
    if (auto found = amount()) return found;

    eat("exactly");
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
    scope_.names.push_back({name, offset == 0 ? *size : formula(inverse, *size, constant(offset))});
    return formula(Op::Equal, blank(), *size);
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
    return true;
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
        const auto others = subject_group(false);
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

// no duplicates; no leading zeros; no spaces
bool Parser::absence(const Subjects& subjects) {
    if (negated_ ? !eat("any?") : !eat("no|without any?")) return false;
    const bool was_negated = std::exchange(negated_, false);
    bool done = false;
    if (eat("duplicate character/letter")) {
        done = are_text(subjects) && !type_of(subjects[0]).is_array &&
               add_rule(Rule::Kind::DistinctCharacters, subjects);
    } else if (eat("duplicate element/value/string/integer/number?")) {
        done = true;
        for (const Subject& subject : subjects)
            done = done && type_of(subject).is_array && distinct_items({subject});
    } else if (eat("extra? leading zero/0")) {
        done = !are_text(subjects) || add_rule(Rule::Kind::NoLeadingZeros, subjects);
    } else if (attempt([&] { return absent_spaces(subjects); })) {
        done = true;
    } else if (const auto set = was_negated ? std::nullopt : read_characters(cursor_)) {
        done = restrict_characters(subjects, ~*set);
    }
    negated_ = was_negated;
    return done;
}

// leading, trailing or consecutive spaces
bool Parser::absent_spaces(const Subjects& subjects) {
    bool leading = false;
    bool trailing = false;
    bool doubled = false;
    eat("extra");
    do {
        if (eat("leading")) {
            leading = true;
        } else if (eat("trailing")) {
            trailing = true;
        } else if (eat("two/2 or greater consecutive|two/2? consecutive|double")) {
            doubled = true;
        } else {
            return false;
        }
    } while (eat(",? or/and/nor no?|,") || (cursor_.peek().word == "/" && !cursor_.take().word.empty()));
    const auto set = read_characters(cursor_);
    if (!set || *set != characters_in(" ") || !are_text(subjects)) return false;
    for (const Subject& subject : subjects) {
        if (subject.column != at_whole || subject.item >= at_last) return false;
        const std::size_t owner = scope_.variables[subject.variable].owner;
        if (leading) meaning_.rules.push_back({Rule::Kind::Alphabet, owner, {~*set, at_each, 0}});
        if (trailing) meaning_.rules.push_back({Rule::Kind::Alphabet, owner, {~*set, at_each, at_last}});
        if (doubled) meaning_.rules.push_back({Rule::Kind::Without, owner, {}, {"  "}});
    }
    return true;
}

}  // namespace tckit::rules
