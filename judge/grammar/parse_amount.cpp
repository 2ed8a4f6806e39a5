// Arithmetic, and amounts: conditions with a blank for their subject.
#include "grammar/characters.h"
#include "grammar/parser.h"

namespace tckit::rules {
namespace {

constexpr std::size_t largest_formula = 200;  // names that use names could double it each time

struct Relation {
    std::string_view pattern;
    Op op;
    bool swapped = false;
    bool negated = false;
};

constexpr Relation relations[] = {
    {"less than? or equal to?|equal to? or less than|at most|up to|no/not greater/longer than|<=",
     Op::AtMost},
    {"greater than? or equal to?|equal to? or greater than|at least|no/not less/shorter than|>=", Op::AtMost,
     true},
    {"strictly? less/shorter/lower than|below|<", Op::Less},
    {"strictly? greater/longer/higher than|exceed|above|>", Op::Less, true},
    {"unequal to|distinct from/than/to|differ from|other than|!=", Op::Equal, false, true},
    {"exactly? equal to?|same as|=", Op::Equal},
    {"evenly? divisible by|a? multiple of", Op::MultipleOf},
    {"a? divisor/factor of|divide", Op::MultipleOf, true},
};

struct Operator {
    std::string_view word;
    Op op;
    int precedence;
};

constexpr Operator operators[] = {{"+", Op::Add, 1},         {"-", Op::Subtract, 1}, {"*", Op::Multiply, 2},
                                  {"time", Op::Multiply, 2}, {"/", Op::Divide, 2},   {"^", Op::Power, 3}};
constexpr int power_precedence = 3;

struct Function {
    std::string_view pattern;
    Op op;
};

constexpr Function functions[] = {
    {"min|less of", Op::Min},
    {"max|greater of", Op::Max},
    {"sum", Op::Add},
    {"product", Op::Multiply},
    {"gcd|greatest common divisor/factor", Op::Gcd},
};

struct MeasurePhrase {
    std::string_view pattern;
    std::string_view unit;  // what is counted, if anything
    Measure measure = Measure::Value;
};

constexpr MeasurePhrase measure_phrases[] = {
    {"number/# of element contained? in/of", "element"},
    {"number/# of character contained? in/of", "character"},
    {"number/# of integer in/of", "integer"},
    {"length/size of", "length"},
    {"total? sum of all? of? element/integer/number/value in/of|sum of", "", Measure::Sum},
    {"absolute value of", "", Measure::Value},
};

}  // namespace

std::optional<Formula> Parser::amount() {
    if (auto found = attempt([&] { return eat("either?") ? interval() : std::nullopt; })) {
        const auto exception =
            attempt([&] { return eat(",? or be? equal? to?") ? expression() : std::nullopt; });
        return exception ? formula(Op::Or, *found, formula(Op::Equal, blank(), *exception)) : found;
    }
    if (auto found = attempt([&] { return comparison(); })) {
        const auto more = attempt([&] { return !negated_ && eat("and/but") ? comparison() : std::nullopt; });
        return more ? formula(Op::And, *found, *more) : found;
    }
    return attempt([&] { return alternatives(); });
}

std::optional<Formula> Parser::interval() {
    const bool strictly = eat("strictly");
    const bool bracketed = eat("in/within? range/interval [");
    if (!bracketed && !eat("in/within range of? between/from?|in? between/from")) return std::nullopt;
    const auto low = expression();
    constexpr std::string_view exclusive = ",? exclusive|( exclusive )";
    const bool low_is_in = cursor_.peek().after_inclusive;
    const bool low_is_out = eat(exclusive);
    const auto high =
        low && eat(bracketed ? "," : ",? and|,? to|through|...|-") ? expression() : std::nullopt;
    if (!low || !high || (bracketed && !eat("]"))) return std::nullopt;
    const bool high_is_in = cursor_.peek().after_inclusive;
    const bool high_is_out = eat(exclusive) || strictly;
    if (low_is_out && !high_is_in && !high_is_out) return std::nullopt;
    return formula(Op::And,
                   formula(low_is_out || (high_is_out && !low_is_in) ? Op::Less : Op::AtMost, *low, blank()),
                   formula(high_is_out ? Op::Less : Op::AtMost, blank(), *high));
}

std::optional<Formula> Parser::comparison() {
    for (const Relation& relation : relations) {
        if (!eat(relation.pattern)) continue;
        const auto other = expression();
        if (!other) return std::nullopt;
        Formula result =
            relation.swapped ? formula(relation.op, *other, blank()) : formula(relation.op, blank(), *other);
        return relation.negated ? formula(Op::Not, result) : result;
    }
    return std::nullopt;
}

// exactly 8; one or more; 2, 4 or 8; either -1 or between 1 and N
std::optional<Formula> Parser::alternatives() {
    eat("exactly|either|one of|equal to either?");
    const auto first = expression();
    if (!first) return std::nullopt;
    if (const auto last = attempt([&] { return eat("to/-") ? expression() : std::nullopt; }))
        return between(*first, *last);
    if (eat("or greater")) return formula(Op::AtMost, *first, blank());
    if (eat("or less")) return formula(Op::AtMost, blank(), *first);
    const Formula alone = formula(Op::Equal, blank(), *first);
    const auto several = attempt([&]() -> std::optional<Formula> {
        Formula any = alone;
        for (bool last = false; !last;) {
            last = eat(",? or be? equal? to?");
            if (!last && !eat(",")) return std::nullopt;
            auto next = attempt([&] { return interval(); });
            if (const auto value = next ? std::nullopt : expression())
                next = formula(Op::Equal, blank(), *value);
            if (!next) return std::nullopt;
            any = formula(Op::Or, any, *next);
        }
        return any;
    });
    return several.value_or(alone);
}

std::optional<Formula> Parser::expression(int precedence) {
    if (nesting_ >= deepest_nesting) return std::nullopt;
    ++nesting_;
    auto left = attempt([&] { return operand(); });
    while (left) {
        const Operator* found = nullptr;
        for (const Operator& candidate : operators) {
            if (candidate.word == cursor_.peek().word && candidate.precedence > precedence)
                found = &candidate;
        }
        if (found == nullptr) break;
        const bool is_dash =
            left->op == Op::Constant && !(left->constant < 0) && left->constant < cursor_.peek(1).number;
        if (found->op == Op::Subtract && is_dash) break;  // 1-50
        const auto right = attempt([&] {
            cursor_.take();
            return expression(std::min(found->precedence, power_precedence - 1));
        });
        if (!right) break;
        left = formula(found->op, *left, *right);
    }
    --nesting_;
    if (!left || size_of(*left) > largest_formula) return std::nullopt;
    if (mentions(*left, Op::Quantity) || mentions(*left, Op::Blank)) return left;
    const Range value = evaluate(*left, {});
    if (!value.is_point()) return std::nullopt;
    left = constant(value.low);
    if (precedence == 0) attempt([&] { return restatement(*left); });
    return left;
}

// 1000000 (10^6), 10^9 (one billion)
bool Parser::restatement(const Formula& value) {
    if (!eat("(")) return false;
    eat("i.e./=");
    const auto again = expression();
    return again && again->op == Op::Constant && again->constant == value.constant && eat(")");
}

std::optional<Formula> Parser::operand() {
    if (eat("-")) {
        const auto negated = expression(power_precedence - 1);
        return negated ? std::optional(formula(Op::Subtract, constant(0), *negated)) : std::nullopt;
    }
    if (const bool is_absolute = eat("abs"); eat("(")) {
        const auto inner = expression();
        if (!inner || !eat(")")) return std::nullopt;
        return is_absolute ? formula(Op::Abs, *inner) : inner;
    }
    if (auto found = attempt([&] { return function(); })) return found;
    if (auto found = attempt([&] { return total_length(); })) return found;
    if (const auto found = attempt([&] { return measurement(false); })) return found->front();
    if (auto found = attempt([&] { return reference(); })) {
        const auto factor = attempt([&] {  // N(N-1)
            const auto inner = !cursor_.peek().after_space && eat("(") ? expression() : std::nullopt;
            return inner && (inner->op == Op::Add || inner->op == Op::Subtract) && eat(")") ? inner
                                                                                            : std::nullopt;
        });
        return factor ? formula(Op::Multiply, *found, *factor) : found;
    }
    if (cursor_.peek().kind != Token::Kind::Number) return std::nullopt;
    Number number = cursor_.take().number;
    for (const auto& [word, zeros] :
         {std::pair("thousand", 3), {"million", 6}, {"billion", 9}, {"trillion", 12}}) {
        if (eat(word)) number = number * power(10, zeros);
    }
    if (cursor_.peek().after_space || cursor_.peek().kind != Token::Kind::Word) return constant(number);
    const auto factor = expression(power_precedence - 1);  // 2N
    return factor ? std::optional(formula(Op::Multiply, constant(number), *factor)) : std::nullopt;
}

// min(N, 50); the product of A, B and C
std::optional<Formula> Parser::function() {
    const Function* found = std::begin(functions);
    while (found != std::end(functions) && !eat(found->pattern)) ++found;
    const bool bracketed = found != std::end(functions) && eat("(/{");
    if (found == std::end(functions) || (!bracketed && cursor_.peek_back().word != "of" && !eat("of")))
        return std::nullopt;
    auto result = expression();
    for (bool last = false; !last;) {
        last = !bracketed && eat(",? and");
        const auto next = last || eat(",") ? expression() : std::nullopt;
        if (!result || !next) return std::nullopt;
        result = formula(found->op, *result, *next);
        last |= bracketed && eat(")/}");
    }
    return result;
}

// the total number of characters in A; the sum of the lengths of all elements of A
std::optional<Formula> Parser::total_length() {
    const bool says_total = eat("total/combined length of|total number of character in|sum of length of");
    if (!says_total && !eat("number of character in")) return std::nullopt;
    if (says_total) eat("all? of? element/string of/in");
    const auto array = named();
    if (!array || type_of(array->front()) != Type{Scalar::String, true}) return std::nullopt;
    return measured({array->front().variable, Measure::Length, at_whole});
}

// A value by its name. "Each element of B" is none: it could pair with A's in two ways.
std::optional<Formula> Parser::reference() {
    const std::string spelling = cursor_.peek().spelling;
    if (const auto found = attempt([&] { return subject_group(false); })) {
        const Subject& subject = found->front();
        const bool paired = subject.item != at_each || subject.item_letter != 0 ||
                            (is_field(subject) && !scope_.variables[subject.variable].is_list);
        const bool numeric = !type_of(subject).is_text() || is_field(subject);
        return found->size() == 1 && paired && numeric ? measure_of(subject, Measure::Value) : std::nullopt;
    }
    if (cursor_.take().kind != Token::Kind::Word) return std::nullopt;
    for (std::size_t left = scope_.names.size(); left-- > 0;) {
        if (scope_.names[left].spelling == spelling) return scope_.names[left].value;
    }
    if (zero_based_ && !topic_.empty() && spelling == std::string(1, topic_[0].item_letter)) {
        return measured({topic_[0].variable, Measure::Index, at_each});
    }
    return std::nullopt;
}

// the number of elements in A; the sum of A; the number of 'X' characters in S
std::optional<std::vector<Formula>> Parser::measurement(bool several) {
    MeasurePhrase phrase{"", "", Measure::Occurrences};
    for (const MeasurePhrase& candidate : measure_phrases) {
        if (phrase.pattern.empty() && eat(candidate.pattern)) phrase = candidate;
    }
    std::optional<CharSet> counted = CharSet();
    if (phrase.pattern.empty()) {
        counted =
            eat("total? number of occurrence of|total? number of") ? read_characters(cursor_) : std::nullopt;
        if (!eat("in")) return std::nullopt;
    }
    const auto subjects = counted ? subject_group(several) : std::nullopt;
    if (!counted || !subjects) return std::nullopt;
    // "The sum of A and B" may be one total or two.
    if (phrase.measure != Measure::Value && subjects->size() > 1) return std::nullopt;
    std::vector<Formula> values;
    for (const Subject& subject : *subjects) {
        if (!several && subject.item == at_each && subject.item_letter == 0) return std::nullopt;
        const auto measure = phrase.unit.empty() ? phrase.measure : measure_in(subject, phrase.unit);
        const auto value = measure ? measure_of(subject, *measure, *counted) : std::nullopt;
        if (!value) return std::nullopt;
        values.push_back(measure == Measure::Value ? formula(Op::Abs, *value) : *value);
    }
    return values;
}

}  // namespace tckit::rules
