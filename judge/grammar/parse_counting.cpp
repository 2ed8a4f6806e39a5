// Clauses that say how often something occurs.
#include "grammar/characters.h"
#include "grammar/parser.h"

namespace tckit::rules {
namespace {

// The integers that a pattern such as "greater than 0" accepts, if they are consecutive.
std::optional<Span> span_of(const Formula& pattern) {
    constexpr Span all = {INT64_MIN, INT64_MAX};
    if (pattern.op == Op::Not) {
        const auto others = span_of(pattern.operands[0]);
        if (!others || (others->low != all.low && others->high != all.high)) return std::nullopt;
        return others->low == all.low ? Span{others->high + 1, all.high} : Span{all.low, others->low - 1};
    }
    if (pattern.op == Op::And) {
        const auto first = span_of(pattern.operands[0]);
        const auto second = span_of(pattern.operands[1]);
        return first && second ? std::optional(first->shared_with(*second)) : std::nullopt;
    }
    if (pattern.op != Op::Equal && pattern.op != Op::AtMost && pattern.op != Op::Less) return std::nullopt;
    const bool is_ceiling = pattern.operands[0].op == Op::Blank;
    const Formula& limit = pattern.operands[is_ceiling ? 1 : 0];
    if (limit.op != Op::Constant || !limit.constant.is_exact()) return std::nullopt;
    const Wide number = limit.constant.integer();
    const Wide gap = pattern.op == Op::Less ? 1 : 0;
    if (pattern.op == Op::Equal) return Span{number, number};
    return is_ceiling ? Span{all.low, number - gap} : Span{number + gap, all.high};
}

}  // namespace

// there will be exactly one 'S' and one 'E' in map; there will be no duplicates in A
bool Parser::existence() {
    if (!eat("there")) return false;
    negated_ = eat("not");
    if (!eat("be")) return false;
    const std::size_t start = cursor_.position;
    while (!cursor_.at_end() && !cursor_.sees("in/among/.")) cursor_.take();
    const std::size_t middle = cursor_.position;
    auto subjects = eat("in/among") ? subject_group(true) : topic_.empty() ? only_parameter(true) : topic_;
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

// exactly once; at most 3 times
std::optional<Formula> Parser::frequency() {
    const Op op = cursor_.sees("at") ? Op::AtMost : Op::Equal;
    const bool at_least = cursor_.sees("at least");
    const int times = eat("exactly/only/at? least/most? once") ? 1
                      : eat("exactly/at? least/most? twice")   ? 2
                                                               : 0;
    if (times > 0)
        return at_least ? formula(op, constant(times), blank()) : formula(op, blank(), constant(times));
    auto pattern = amount();
    return eat("time") ? pattern : std::nullopt;
}

// 'K' will appear exactly once in board; each of 'S' and 'T' will appear in it once
bool Parser::occurrence() {
    bool each = eat("each of");
    const auto set = read_characters(cursor_);
    each |= eat("each");
    if (!set || (set->count() != 1 && !each) || !eat("appear")) return false;
    auto subjects = eat("in") ? subject_group(false) : std::nullopt;
    const auto pattern = frequency();
    if (!subjects && eat("in")) subjects = subject_group(false);
    if (!pattern || !subjects) return false;
    for (const char character : text_of(*set)) {
        if (!require(*pattern, *subjects, Measure::Occurrences, characters_in({&character, 1}))) return false;
    }
    return true;
}

// only the characters 'A' and 'B' will appear in S; the only characters allowed in S are letters
bool Parser::only_characters() {
    std::optional<Subjects> subjects;
    if (eat("only character allowed/used? in")) {
        subjects = subject_group(true);
        if (!eat("be")) return false;
    } else if (!eat("only")) {
        return false;
    }
    const auto allowed = read_characters(cursor_);
    if (!subjects && eat("appear in|be used/allowed in")) subjects = subject_group(true);
    return allowed && subjects && restrict_characters(*subjects, *allowed);
}

// After "will contain": -1 exactly once; 'K' at most twice
bool Parser::repeated_item(const Subjects& subjects) {
    const auto set = are_text(subjects) ? read_characters(cursor_) : std::nullopt;
    eat("number/value/element?");
    const auto number = are_text(subjects) ? std::nullopt : expression();
    const auto pattern = frequency();
    if (!pattern || negated_) return false;
    if (set) return set->count() == 1 && require(*pattern, subjects, Measure::Occurrences, *set);
    return number && require_tally(*pattern, subjects, formula(Op::Equal, blank(), *number));
}

// exactly one character in S will be 'X'; at least one element of A will be positive
bool Parser::some_items() {
    const auto pattern = amount();
    const bool of_characters = eat("of? character in/of");
    if (!pattern || (!of_characters && !eat("of? element/number/value/integer in/of"))) return false;
    const auto subjects = subject_group(false);
    if (!subjects || !eat("be")) return false;
    if (of_characters) {
        const auto set = eat("equal? to?") ? read_characters(cursor_) : std::nullopt;
        return set && require(*pattern, *subjects, Measure::Occurrences, *set);
    }
    auto counted = adjective();
    if (!counted) counted = amount();
    return counted && cursor_.sees_end() && require_tally(*pattern, *subjects, *counted);
}

// The number of items that fit `counted` must fit `pattern`.
bool Parser::require_tally(const Formula& pattern, const Subjects& subjects, const Formula& counted) {
    for (const Subject& subject : subjects) {
        const Type type = type_of(subject);
        if (!type.is_array || !type.is_integer()) return false;
        auto among = span_of(counted);
        // A tally counts one span, so "not zero" is all items less the zeros.
        const bool is_opposite = !among && counted.op == Op::Not;
        if (is_opposite) among = span_of(counted.operands[0]);
        if (!among) return false;
        const Formula tally = measured({subject.variable, Measure::Occurrences, at_whole, {}, *among});
        const Formula count = measured({subject.variable, Measure::Count, at_whole});
        if (!require(pattern, is_opposite ? formula(Op::Subtract, count, tally) : tally)) return false;
    }
    return true;
}

// at least one of A and B will be positive
bool Parser::one_of_several() {
    if (!eat("at least one of")) return false;
    Subjects subjects;
    do {
        const auto one = named();
        if (!one) return false;
        subjects.push_back(one->front());
    } while (eat(",? and/or|,"));
    return holds_for_any(subjects);
}

// Reads a predicate that one of the numbers must fit.
bool Parser::holds_for_any(const Subjects& subjects) {
    for (const Subject& subject : subjects) {
        if (subjects.size() < 2 || subject.item == at_each || type_of(subject).is_text()) return false;
    }
    const std::size_t first = meaning_.conditions.size();
    if (!predicate(subjects, true) || meaning_.conditions.size() != first + subjects.size()) return false;
    for (; meaning_.conditions.size() > first + 1; meaning_.conditions.pop_back()) {
        Formula& any = meaning_.conditions[first].formula;
        any = formula(Op::Or, any, meaning_.conditions.back().formula);
    }
    return true;
}

// no two elements of A will be equal; no element will appear more than once in A
bool Parser::no_two() {
    constexpr std::string_view recurs = "appear greater than once|appear twice|be duplicate";
    const bool two = eat("no two");
    const bool each = !two && eat("each");
    if (!two && !each && !eat("no")) return false;
    const std::string noun = cursor_.sees("letter") ? "character" : cursor_.peek().word;
    if (attempt([&] {
            return !two && eat("element/character/letter/string/number/value") &&
                   eat(each ? "appear at most once" : recurs) && eat("in");
        })) {
        const auto owner = subject_group(false);
        const auto items = owner ? narrowed(*owner, noun, at_each, 0) : std::nullopt;
        return items && distinct_items(*items);
    }
    auto subjects = subject_group(false);
    if (!subjects || each) return false;
    if (eat(two ? "be equal/same|have same value" : recurs)) return distinct_items(*subjects);
    const auto field = two && eat("have/contain/share same") ? named() : std::nullopt;
    return field && scope_.variables[field->front().variable].owner == subjects->front().variable &&
           is_field(field->front()) && distinct_items(*field);
}

}  // namespace tckit::rules
